repl-greeting = lastone { $version }。请输入一个游戏，如 `misere max 7 total 1000`；输入 `:help` 查看帮助，按 Ctrl-D 退出。
repl-language = 现在用中文回答。
repl-no-terminal = 无法从终端读取：{ $cause }

## The game so far

repl-awaits-name = 已记下。`{ $name }` 还没有值：可以输入 `let { $name } = 10`，或让它逐个取值，如 `[… for { $name } in 1..=10]`。
repl-awaits-clause = 已记下。还不完整：{ $reason }。
repl-awaits-clause-such-as = 已记下。还不完整：{ $reason }；{ $advice }。
repl-amend-or-replace = 单独的子句是在修改当前游戏：可用 `:show` 查看，用 `:drop` 删去子句，或输入一个完整的新游戏
repl-sweep-the-start = 请先输入 `{ $word } { $name }`，再提问
repl-sweep-one-number = 请重新输入 `{ $word }` 子句，把其中一个数换成 `{ $name }`，再提问
repl-no-game = 还没有游戏
repl-type-a-game = 请先输入一个，如 `take 1..=3 total 21`
repl-nothing-to-drop = 没有可删去的 `{ $word }`
repl-can-drop = 可以删去的有：{ $words }
repl-cleared = 已清除游戏和所有定义。
repl-no-table = 积木题没有必胜和必败的局面：可以试试 `:play`
repl-dropped = 已删去 `{ $text }`。

## Files

repl-choose-puzzle = 选哪一题？请输入序号或名称。
repl-none-chosen = 没有选题：请用 `--puzzle` 指定
repl-no-puzzles = { $file } 中没有游戏，也没有积木题
repl-no-such-puzzle = { $file } 中没有题目 `{ $name }`
repl-puzzle-names = 其中的题目有：{ $names }
repl-puzzle-numbers = 请输入 1～{ $count } 的序号
repl-loaded-definitions = { $file } 中没有游戏，已载入其中的定义。

## Commands and help

repl-no-such-command = 没有 `:{ $name }` 这个命令
repl-see-help = `:help` 会列出所有命令
repl-usage = 这个命令的写法是 `{ $form }`
repl-no-help = 语言中没有 `{ $word }` 这个词
repl-see-words = `:help words` 会列出所有的词
repl-example = 例如：
repl-try-game = 完整的游戏会替换当前游戏，并给出讲解。
repl-try-clause = 单独的子句会修改当前游戏。
repl-try-question = 输入问题或其他表达式，就得到答案。
repl-try-let = 用 `let` 和 `fn` 定义名称，也可以重新定义。
repl-try-name = 游戏中可以使用名称，
repl-try-sweep = 再用 `for` 让它逐个取值，每个值各解一次。
repl-help-more = `:help words` 列出语言中所有的词。输入 `state` 一行后，逐行输入走法，以空行结束。
repl-help-keys = 按 Tab 补全，按 ↑ 找回输入过的行，按 Ctrl-C 取消。
repl-command = { $name ->
        [help] 解释语言中的一个词。
        [show] 显示各个定义和当前游戏的源文本。
        [drop] 删去一个子句（如 `:drop misere`）或一个定义。
        [clear] 清除游戏和所有定义。
        [load] 把文件中的一道题作为当前游戏。
        [table] 显示必胜和必败的局面。
        [play] 与不会失误的电脑对弈，或亲手搭积木。
        [lang] 切换语言。
       *[quit] 退出。
    }
repl-word-group = { $group ->
        [clauses] 语句和子句
        [questions] 问题
        [functions] 函数
       *[others] 值和其他词
    }
