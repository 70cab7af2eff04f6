## Clauses that make no sense

stack-needs-count = 请写明有几块积木，如 `stack blocks 4`，或者用列表给每块积木一个数
stack-bad-count = 积木的块数必须是正整数，不能是 { $value }
stack-one-number = `{ $clause }` 后面应是一个数，不能是 { $value }
stack-not-numbers = `{ $clause }` 后面应是一个数或一列数，这里却有 { $value }
stack-not-positive = `{ $clause }` 中的每个数都必须大于 0，这里却有 { $value }
stack-negative = `{ $clause }` 不能小于 0，这里却有 { $value }
stack-bad-level = `{ $clause }` 是从桌面上的第 1 层数起的整数，不能是 { $value }
stack-empty-list = `{ $clause }` 是空列表，但至少要有一块积木
stack-lengths = `{ $clause }` 列出了 { $length } 个数，积木却有 { $count } 块；请给每块积木一个数，或者不加方括号，只写一个数表示全部相同
stack-count-here = 这里确定了共 { $count } 块
stack-given-here = 这里已给出摆法
stack-given-reach = `reach` 只用于求摆法；要检验这个摆法，请删去它，改写 `expect overhang >= …`
stack-given-clash = `{ $clause }` 只用于求摆法；要检验这个摆法请删去它，要求最佳摆法请删去 `at`
stack-levels-need-at = `levels` 要与给出位置的 `at` 一起用；要求这样的摆法，请改写 `side by side`
stack-masses-and-densities = `masses` 已经确定了每块的质量；请删去 `masses` 或 `densities`
stack-masses-here = 质量在这里给出
stack-needs-values = `{ $clause }` 用于按分值选积木，请加上 `values`；写 `values 1` 就是数块数
stack-side-by-side-clash = 按分值选积木时每层只能放一块；请删去 `side by side` 或 `{ $clause }`
stack-side-by-side-unequal = `side by side` 要求积木完全相同；请删去它，或者用 `at` 和 `levels` 给出摆法来检验
stack-level-empty = 第 { $level } 层没有积木，上面的积木悬空了
stack-overlap = 第 { $level } 层的 { $one } 号和 { $other } 号积木重叠了
stack-uneven-level = 第 { $level } 层的 { $one } 号和 { $other } 号积木高度不同，上一层放不平
stack-unknown = 这个摆法的答案未知
