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
stack-play-how = 从下往上摆。输入下一块积木中心的位置，如 `-1/4`；也可以指定积木，如 `2 at -1/4`。
stack-play-how-level = 要与别的积木并排，请加上层数，如 `1/2 level 2`。
stack-play-commands = 还可以输入 `hint`（提示）、`undo`（撤回）或 `done`（摆完）。
stack-play-falling = 除非后放的积木能把它压住，否则请用 `undo` 撤回。
stack-play-fallen = 可以用 `undo` 撤回。
stack-play-score = 现在得 { $score } 分。
stack-play-left = 剩下的积木：{ $blocks }。
stack-play-room = { $block } 号积木放在最上面时，中心可取的范围：{ $room }。
stack-play-hint = 试试 `{ $placement }`。
stack-play-hint-continue = 现在已不是参考摆法，不过 `{ $placement }` 能用好剩下的积木。
stack-play-hint-undo = 撤回最后 { $count } 块，就能回到参考摆法。
stack-play-hint-finished = 已经摆好了。
stack-play-end-falls = 你摆的积木倒了。
stack-play-end-stands = 你摆的积木立住了。
stack-play-end-not-top = 你摆的积木立住了，但按规则最上面的一块必须伸得最远。
stack-play-end-short = 你摆的积木立住了，但悬挑不到 { $reach }。
stack-play-end-below-best = 你的成绩是 { $yours }，最好成绩是 { $best }。
stack-play-end-below-found = 你的成绩是 { $yours }，已找到的最好成绩是 { $best }。
stack-play-end-matches-found = 你的成绩是 { $yours }，不低于已找到的最好成绩。
stack-play-end-best = 你的成绩是 { $yours }，按规则不可能更好了。

## The problem

stack-rule-on-table = { $count } 块积木叠放在桌上，桌子右边缘的位置是 { $edge }。
stack-rule-on-floor = { $count } 块积木叠放在地面上。
stack-rule-each = 每块宽 { $width }，质量为 { $mass }，质量分布均匀。
stack-rule-uniform = 每块积木的质量都分布均匀。
stack-rule-centres = 从下到上，中心的位置依次是 { $centres }。
stack-rule-no-friction = 有的层上不止一块积木。不计摩擦。
stack-rule-equal = { $count ->
        [1] 有 1 块积木，
       *[other] 有 { $count } 块相同的积木，每块
    }宽 { $width }，质量为 { $mass }，质量分布均匀。
stack-rule-supply = 有足够多相同的积木，每块宽 { $width }，质量为 { $mass }，质量分布均匀。
stack-rule-unequal = 有 { $count } 块质量分布均匀的积木，叠放顺序不限。
stack-rule-table = 桌子右边缘的位置是 { $edge }。恰好将倒未倒也算立住。
stack-rule-top-furthest = 每层放一块，最上面的一块必须伸得最远。
stack-rule-counterweights = 每层放一块。伸得最远的一块上面还可以压积木作配重。
stack-rule-side-by-side = 每层可以并排放几块。不计摩擦。
stack-rule-reach = 悬挑（伸出桌边的长度）至少要有 { $reach }。
stack-rule-bears = 每块积木上面的总质量不能超过它的承重。
stack-rule-capacity = 所选积木的总质量不能超过 { $capacity }。
stack-rule-multipliers = 每块的分值要乘所在层的倍数，从下到上依次是 { $multipliers }。
stack-goal-furthest = 目标是尽量远地伸出桌边。
stack-goal-fewest = 目标是用尽量少的积木伸出桌边 { $reach }。
stack-goal-score = 从这 { $count } 块积木中任选若干块叠起来，每层一块，使总分最高。

## Tables

stack-about = 约 { $decimal }
stack-from-to = { $low }～{ $high }
stack-up-to = 至多 { $high }
stack-anywhere = 不限
stack-no-contact = 无
stack-yes = 是
stack-no = 否
stack-the-table = 桌面
stack-the-floor = 地面
stack-counterweight = 配重
stack-column-layer = 层
stack-column-from-top = 从上数
stack-column-block = 积木
stack-column-centre = 中心
stack-column-right-end = 右端
stack-column-width = 宽
stack-column-mass = 质量
stack-column-value = 分值
stack-column-bears = 承重
stack-column-above = 上方质量
stack-column-multiplier = 倍数
stack-column-points = 得分
stack-column-load = 总质量
stack-column-load-centre = 重心
stack-column-contact = 接触面
stack-column-slack = 余量
stack-column-holds = 立得住
stack-column-leeway = 可移动
stack-column-sticks-out = 伸出
stack-column-support = 支撑物
stack-column-at = 位置
stack-column-force = 支持力
stack-column-left-rise = 左端升高
stack-column-centre-rise = 中心升高
stack-column-right-rise = 右端升高

## Standing and falling

stack-falls = 积木会倒：在第 { $layer } 层翻倒。
stack-critical = 积木恰好立住，没有余量。
stack-stable = 积木是稳定的。
stack-stable-with-slack = 积木是稳定的，最小的余量是 { $slack }。
stack-overhangs = 悬挑是 { $overhang }。
stack-no-overhang = 没有伸出桌边。
stack-layers-why = 理由：把每一层连同它上面的积木看成一个整体，整体的重心必须落在下面的接触面上。
stack-layers-slack = 余量是重心到接触面较近一端的距离，重心落在外面时为负。
stack-leeway-meaning = “可移动”是这一层连同上面的积木一起平移、而各层都不倒的范围，负数表示向左。
stack-failing-layers = 立不住的是第 { $layers } 层。
stack-least-shift = 要让第 { $layer } 层立住，至少要把它连同上面的积木{ $slide }。
stack-repaired = 这样整摞积木就都立住了。
stack-repair = 要让整摞积木都立住，可以从上往下，依次把每一层连同上面的积木平移：
stack-repair-step = 第 { $layer } 层：{ $slide }
stack-slide-left = 向左移 { $distance }
stack-slide-right = 向右移 { $distance }
stack-forces-why = 理由：在接触面的端点处有下面这些向上的支持力，每块积木所受的力和力矩就都平衡。
stack-forces-stable = 每个接触面的两端都受力，所以稍有移动也不会倒。
stack-forces-critical = 无论重量怎样分配，总有某个接触面的一端不受力，或者要靠棱角支撑。
stack-forces-checked = 有下面这些向上的支持力，每块积木所受的力和力矩就都平衡：
stack-collapse-why = 理由：无论支持力怎样分配，都不能让每块积木平衡，因为存在一种倒下去的方式。
stack-collapse-movement = 下面这些积木可以按这样的比例开始运动，而不挤进别的积木或支撑面：
stack-collapse-sum = “质量 × 中心升高”之和小于 0，可见它们的重心在下降：

## Reaching furthest

stack-greatest-overhang = 最大悬挑是 { $overhang }。
stack-best-found = 找到的最好摆法，悬挑至少是 { $overhang }。
stack-none-needed = 不需要积木：一块不放，悬挑就是 0。
stack-fewest = 要伸出 { $reach }，最少需要 { $count } 块积木。
stack-reach-met = 达到了要求的 { $reach }。
stack-reach-met-by = 达到了要求的 { $reach }；达到它最少需要 { $count } 块。
stack-reach-missed = 所以这些积木达不到要求的 { $reach }。
stack-reach-open = 还不到要求的 { $reach }；别的摆法能否达到，尚不知道。
stack-harmonic-how = 从上往下数，让第 k 块比它下面的支撑物多伸出 { $half } ÷ k。
stack-harmonic-why = 理由：最上面的 k 块可以一起往外推，直到它们的重心正好在支撑物的边缘上。
stack-harmonic-lever = 其中 k − 1 块的重量压在第 k 块的右端，第 k 块自己的重心离右端 { $half }。
stack-harmonic-sum = 所以这 k 块的重心离右端 { $half } ÷ k。把各层伸出的长度加起来：
stack-harmonic-proved = 任何一层再往外一点就会倒。这个结论对任意块数都已证明。
stack-harmonic-counterweights = 配重没有帮助：积木相同时，拿它们作配重不会比逐层伸出更远。
stack-one-fewer = { $count } 块的最大悬挑只有 { $overhang }，不到 { $reach }。
stack-fewest-by-bounds = 项数太多，无法逐项相加，所以用严格的上下界来判定：少一块就不够。
stack-top-only = 最上面的 { $count } 块（把再下面一块画成桌子）：
stack-order = 从下到上依次放 { $order } 号积木。
stack-offsets-why = 把每块积木连同它上面的积木往外推，直到整体的重心正好在支撑物的边缘上。
stack-offsets-formula = 上面的重量压在它的右端时，它能伸出：宽 × 质量 ÷（2 × 总质量）。
stack-offsets-counterweight = { $block } 号积木的配重压在左端，所以它伸出的长度是它的宽减去这个数。
stack-order-sorted = 为什么是这个顺序：这里较宽的积木都不会更重，所以宽而轻的放在上面。
stack-order-sorted-proved = 把相邻两块换成这样的顺序，悬挑不会减少，这就证明了它最好。
stack-order-every-set = 为什么是这个顺序：对上部积木的每一种组合，都试过让其中每一块垫底，所以没有更好的顺序。
stack-order-improved = 这个顺序尚未证明是最好的：顺序太多，无法全部比较，它是每次挪动一块逐步改进得到的。
stack-light-on-top = 如果按“轻的放上面”来摆，悬挑只有 { $overhang }。
stack-beats-tower = 如果每层只放一块，悬挑最多是 { $overhang }。
stack-patterns = 搜索了积木之间的 { $count } 种支撑方式，这个摆法已用精确的分数检验。
stack-patterns-unproved = 尚未证明它是最好的，所以这个数只是下界。

## Choosing for score

stack-best-score = 最高得分是 { $score }。
stack-no-plan = 按规则无论怎样选，悬挑都达不到 { $reach }。
stack-no-plan-why = 不超过限制的每一种组合，都已按最好的顺序试过。
stack-empty-plan = 最高得分是 0：一块也不放。
stack-empty-plan-why = 符合规则的摆法，得分都不会更高。
stack-within-capacity = 总质量是 { $mass }，没有超过 { $capacity }。
stack-plan-every-set = 理由：对不超过限制的每一种上部组合，都试过让其中每一块垫底，所以不会有更高的得分。
stack-plan-sorted = 理由：几块积木只要能叠起来，就一定能按“质量 + 承重”从大到小、自下而上地叠起来。
stack-plan-sorted-knapsack = 按这个顺序逐块决定选或不选，对每种总质量只记最高分，就考虑到了所有选法。
stack-plan-knapsack = 理由：逐块决定选或不选，对每种总质量只记最高分，就考虑到了所有选法。
stack-plan-unlimited = 理由：质量没有限制，所以分值为正的积木全部用上。
stack-plan-reaches-anyway = 即使不要求悬挑，这也是最高分，而这个摆法的悬挑已经够了。
stack-greedy-agrees = 在这道题里，每次都选放得下的最高分积木（贪心），恰好也能得到这么多分。
stack-greedy-less = 如果每次都选放得下的最高分积木（贪心），会选 { $order } 号，得分只有 { $score }。
stack-greedy-mistake = 错在选了 { $block } 号积木。
stack-greedy-levels = 错在没有考虑各层的倍数。
stack-greedy-short = 如果每次都选放得下的最高分积木（贪心），会选 { $order } 号，悬挑只有 { $overhang }。
