//! The services whose exports are recognised.

use crate::grade::headings::key;

/// What forms add to a question's heading for the columns that go with it.
const COMPANION_ENDINGS: [&str; 5] = ["[score]", "[feedback]", "[得分]", "[分数]", "[反馈]"];
const COMPANION_STARTS: [&str; 6] =
    ["points -", "feedback -", "分数 -", "得分 -", "点数 -", "反馈 -"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grade) enum Platform {
    GoogleForms,
    MicrosoftForms,
    Moodle,
    Canvas,
    Wenjuanxing,
    Tencent,
}

/// Whether the column holds a platform's own mark, feedback or key for a question.
pub(super) fn is_companion(heading: &str, platform: Option<Platform>) -> bool {
    let heading = heading.to_lowercase();
    COMPANION_ENDINGS.iter().any(|ending| heading.ends_with(ending))
        || COMPANION_STARTS.iter().any(|start| heading.starts_with(start))
        || match platform {
            Some(Platform::Canvas) => heading.parse::<f64>().is_ok(),
            Some(Platform::Moodle) => ["question ", "right answer ", "试题", "正确答案"]
                .iter()
                .any(|start| heading.starts_with(start)),
            _ => false,
        }
}

impl Platform {
    pub(super) fn of(headings: &[String]) -> Option<Self> {
        let keys: Vec<String> = headings.iter().map(|heading| key(heading)).collect();
        let has = |any: &[&str]| keys.iter().any(|key| any.contains(&key.as_str()));
        let signs = [
            (Self::Canvas, has(&["sisid", "sectionid"]) && has(&["submitted", "attempt"])),
            (
                Self::MicrosoftForms,
                has(&["starttime", "开始时间"]) && has(&["completiontime", "完成时间"]),
            ),
            (Self::Moodle, has(&["response1", "作答1", "回答1"])),
            (Self::Wenjuanxing, has(&["提交答卷时间"])),
            (Self::Tencent, has(&["开始答题时间", "结束答题时间"])),
            (
                Self::GoogleForms,
                has(&["timestamp", "时间戳记"])
                    && has(&["totalscore", "score", "总分", "得分", "分数"]),
            ),
        ];
        signs.into_iter().find(|(_, fits)| *fits).map(|(platform, _)| platform)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::GoogleForms => "Google Forms",
            Self::MicrosoftForms => "Microsoft Forms",
            Self::Moodle => "Moodle",
            Self::Canvas => "Canvas",
            Self::Wenjuanxing => "问卷星",
            Self::Tencent => "腾讯问卷",
        }
    }

    pub fn lists_newest_first(self) -> bool {
        matches!(self, Self::Canvas | Self::Tencent)
    }
}
