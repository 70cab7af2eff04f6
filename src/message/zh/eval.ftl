eval-wrong-kind = 这里需要{ $kind }，但得到的是 { $value }
eval-kind-truth = 真假值（`true` 或 `false`）
eval-kind-number = 一个数
eval-kind-integer = 一个整数
eval-kind-list = 一个列表
eval-no-value = `{ $name }` 在这里没有值：请用 `let { $name } = …` 给它一个值，或在 `for { $name } in …` 中提问
eval-in-turn = 此时 { $name } = { $value }
eval-division-by-zero = 除数不能为 0
eval-negative-root = { $value } 是负数，没有平方根
eval-number-too-long = 这个数将超过 30 万位，超出了上限
eval-probable-prime = 这个数很可能是质数，但它太大，无法证明
eval-nested-too-deep = 列表最多嵌套 { $limit } 层
eval-long-range = 需要把含 { $length } 个数的范围展开成列表
eval-index-outside = 列表只有 { $length } 项，没有下标 { $index }
eval-index-from-zero = 下标从 0 开始
eval-join = `+` 只能把两个数相加或把两个列表相连，这里却是 { $left } 和 { $right }
eval-never-equal = { $left } 和 { $right } 不是同一类值，不可能相等
eval-tuple-or-list = 元组用圆括号，列表用方括号：两边要用同一种
eval-no-order = { $left } 和 { $right } 无法比较大小
eval-count-truths = `count` 数的是项数，会把为假的项也数进去
eval-count-hint = 要数满足条件的个数，请写 `count(n for n in … if 条件)`
eval-empty-extreme = 列表是空的，没有最小值或最大值
