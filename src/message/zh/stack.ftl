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

## Questions with no answer

stack-not-a-game = 这是关于双人游戏的问题；叠积木可以问 `balance`、`overhang`、`blocks` 或 `score`
stack-needs-edge = 积木放在无限大的地面上，谈不上悬挑；加上 `edge 0` 就是放在桌边
stack-needs-tower = `slack` 和 `shift` 要逐层计算，每层只能有一块积木；可以改问 `balance` 或 `fails_at`
stack-overhang-needs-reach = 这些积木只按分值挑选；要让它们伸出桌边请加上 `reach`，要求最大悬挑请删去 `values`
stack-no-overhang-to-compare = 无论怎样选积木都达不到要求的悬挑，所以无从比较
stack-blocks-needs-reach = `blocks` 是达到某个悬挑所需的最少块数；请给出距离，如 `reach 2`
stack-blocks-not-sought = `blocks` 是达到 `reach` 所需的最少块数，不能与 `at` 或 `values` 同用；要数这个摆法的块数，请写 `len(order)`
stack-score-needs-values = `score` 需要每块积木的分值，如 `values [3, 1, 2]`
stack-overhang-too-long = 悬挑约为 { $about }，但精确的分数位数太多，写不出来
stack-compare-instead = 比较大小（如 `overhang > 7`）仍然可以精确判定
stack-side-by-side-limit = 答案未知：`side by side` 最多搜索 { $most } 块积木
stack-side-by-side-unproved = 精确的悬挑未知：积木并排时，不能证明找到的摆法就是最好的
stack-fewest-unproved = 最少块数未知：积木并排时，不能证明更少的块数一定不够
stack-plan-overhang-unproved = 精确的悬挑未知：得分已经证明，但顺序太多，无法确定哪一种伸得最远
stack-order-unproved = 答案未知：{ $count } 块不同的积木顺序太多，无法证明哪一种最好
stack-order-found = 它从下到上的顺序是 { $order }
stack-order-raise-limits = 每多一块，计算量就加倍；可用 `--budget` 和 `--memory` 放宽限制
stack-lower-bound = 找到的最好摆法至少伸出 { $overhang }，所以 `expect overhang >= { $overhang }` 成立
stack-too-many-choices = 答案未知：积木的选法太多，无法全部记下

## Placing blocks by hand

stack-play-too-many = 亲手摆放的积木最多 { $most } 块
stack-play-impossible = 无论怎样选积木都达不到要求的悬挑，所以无法摆放
stack-play-none-left = 积木已经全部放完
stack-play-not-left = 剩下的积木里没有 { $block } 号
stack-play-one-a-level = 每层只能放一块，下一块要放在最上面
stack-play-bad-level = 层数应在 1～{ $most } 之间
stack-play-crushes = { $block } 号积木上面将有 { $load }，但它只能承重 { $bears }
stack-play-too-heavy = 总质量将是 { $load }，但上限是 { $capacity }
