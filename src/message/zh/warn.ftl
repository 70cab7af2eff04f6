warn-unused-name = `{ $name }` 从未用到
warn-hidden-name = `{ $name }` 遮住了同名的内置名字
warn-built-in-meaning = 内置的含义：{ $meaning }
warn-state-not-swept = `{ $name }` 是 `state` 变量，这个 `for` 不会改变游戏
warn-sweep-the-start = 要逐个尝试初始值，请写 `state { $name } = { $name }`
warn-unknown-code = 没有名为 `{ $code }` 的警告
warn-known-codes = 警告的名称有：{ $codes }
