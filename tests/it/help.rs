use crate::command::lastone;

/// A debug build fails on any argument whose help is missing.
#[test]
fn help_is_in_either_language() {
    for (language, usage, examples) in [("en", "Usage: ", "Examples:"), ("zh", "用法：", "示例：")]
    {
        for command in ["", "solve", "check", "export", "play", "fmt", "grade", "lsp", "new"] {
            let arguments = [command, "--lang", language, "--help"];
            let help = lastone(arguments.iter().filter(|word| !word.is_empty())).exits(0).stdout;
            assert!(help.contains(&format!("{usage}lastone")) && help.contains(examples), "{help}");
        }
    }
}

#[test]
fn usage_errors_follow_the_language() {
    for (arguments, expected) in [
        ("slove --lang zh", "没有 `slove` 这个命令或选项；可以写 solve"),
        ("solve a.pzl --format xml --lang=zh", "不能取 `xml`；可以写 text, answers, json"),
        ("export a.pzl --lang zh", "缺少 `--output <FILE>`"),
        ("export a.pzl -o a.md --key --hints --lang zh", "`--key` 不能与 `--hints` 同时使用"),
        ("slove", "a similar subcommand exists"),
    ] {
        let error = lastone(arguments.split(' ')).exits(2).stderr;
        assert!(error.contains(expected), "{error}");
    }
}
