use super::*;

fn read_sheets(files: &[(&str, &str)]) -> Class {
    let files: Vec<_> =
        files.iter().map(|(name, text)| (name.to_string(), Vec::from(*text))).collect();
    let options = FileOptions::default();
    ClassReader { options, told: &[], headings: &headings(), roster: None }.sheets(&files).unwrap()
}

fn answers(text: &str) -> String {
    rows(&read_sheets(&[("answers", text)]))[0].replacen("answers||", "", 1)
}

#[test]
fn the_file_or_its_text_says_whose_it_is() {
    let class = read_sheets(&[
        ("007_林禾", "Quiz 3\r\nwho: first\r\n2: 4\r\nQ3 25/24\r\n"),
        ("homework", "姓名：Zoë Ng\n学号：\n008\n1、second\n2) take 1, then 2\n班级：1班"),
        ("Answer key", "first\n4\n25/24"),
    ]);
    assert_eq!(rows(&class), CLEAN);
}

#[test]
fn labels_take_many_forms() {
    for text in [
        "first\n4\n6 12",
        "# Quiz\n\n- first\n- 4\n- 6 12",
        "1 first\n2 4\n3 6 12",
        "1.first\n2.4\n3.6 12",
        "who - first\nopening – 4\nreach - 6 12",
        "1 - first\n2 - 4\n3 - 6 12",
        "who first\nopening 4\nreach 6 12",
        "①first\n② 4\n③6 12",
        "一、first\n二、4\n三、6 12",
        "Question 1\nfirst\nQuestion 2\n4\n第3题\n6 12",
        "1. who: first\n2. opening: 4\n3. reach: 6 12",
        "# Quiz\n**who:** first\n## 2. How many?\n**4**\n\n---\n## books\n### reach\n6 12",
    ] {
        assert_eq!(answers(text), "first|4|6 12", "{text}");
    }
}

#[test]
fn an_answer_is_not_taken_for_a_label() {
    for (text, expected) in [
        ("first\n\n1.5\n", "first||1.5"),
        ("first\n2 or 3\n1 1/24", "first|2 or 3|1 1/24"),
        ("Q2 -4", "|-4|"),
        ("1 first\n3 6 12", "first||6 12"),
        ("opening:\n3.0\nthen 2\nreach: 1", "|3.0\nthen 2|1"),
        (
            "who: first\nopening:\n1. take 4\n2. add to 6\nreach: 1",
            "first|1. take 4\n2. add to 6|1",
        ),
    ] {
        assert_eq!(answers(text), expected, "{text}");
    }
}

#[test]
fn text_that_could_answer_a_missing_question_is_left_to_the_teacher() {
    for (text, expected) in [
        ("first\n4", "?first\n4|?first\n4|?first\n4"),
        ("1.5\n2.5", "?1.5\n2.5|?1.5\n2.5|?1.5\n2.5"),
        ("who: first\nopenning: 4\nreach: 1", "first|?openning: 4|1"),
        ("1. first\n2. 4\n5. 11/12", "first|4|?5. 11/12"),
        ("1. first\n2. 4\n11/12", "first|?4\n11/12|?4\n11/12"),
        ("1. first 2. 4\n3. 1", "?first 2. 4|?first 2. 4|1"),
        ("first\n2. 4\n3. 1", "?first|4|1"),
        ("1. first\n2. 4\n3. 1\n2. 5", "first|?4\n5|1"),
    ] {
        assert_eq!(answers(text), expected, "{text}");
    }
    assert_eq!(answers("1. first\n2. 4\n学生：拿4根"), "first|4|?学生：拿4根");
    let class = read_sheets(&[("07", "1. first\n2. 4\n3. 1\n4. It was fun")]);
    assert_eq!(rows(&class), ["07||first|4|1"]);
    assert!(said(&class.notes).contains("was not marked: 4. It was fun"));
}
