## Clauses that make no sense

stack-needs-count = say how many blocks there are, as in `stack blocks 4`, or give a list with a number for each
stack-bad-count = the number of blocks must be a whole number from 1 up, not { $value }
stack-one-number = `{ $clause }` needs one number, not { $value }
stack-not-numbers = `{ $clause }` needs a number or a list of numbers, but has { $value }
stack-not-positive = every number in `{ $clause }` must be above 0, but one is { $value }
stack-negative = `{ $clause }` cannot be below 0, but has { $value }
stack-bad-level = `{ $clause }` are whole numbers that count from 1 on the table, so { $value } is not one
stack-empty-list = `{ $clause }` is an empty list, but a stack needs at least one block
stack-lengths = `{ $clause }` lists { $length ->
        [one] 1 number
       *[other] { $length } numbers
    } for { $count ->
        [one] 1 block
       *[other] { $count } blocks
    }; give one for each block, or a single number without brackets for them all
stack-count-here = this makes it { $count }
stack-given-here = this gives the stack
stack-given-reach = `reach` is for a stack that is sought; to test this one, drop it and write `expect overhang >= …`
stack-given-clash = `{ $clause }` is for a stack that is sought; drop it to check this stack, or drop `at` to seek the best
stack-levels-need-at = `levels` needs `at`, to say where each block is; to seek such a stack, write `side by side` instead
stack-masses-and-densities = `masses` already fixes each block's mass; drop either `masses` or `densities`
stack-masses-here = the masses are given here
stack-needs-values = `{ $clause }` is for choosing blocks by value, so add `values`; `values 1` counts the blocks
stack-side-by-side-clash = blocks are chosen by value only for a single tower; drop either `side by side` or `{ $clause }`
stack-side-by-side-unequal = `side by side` needs equal blocks; drop it, or give the stack with `at` and `levels` to check it
stack-level-empty = level { $level } has no block, so the blocks above it are in mid-air
stack-overlap = blocks { $one } and { $other } overlap on level { $level }
stack-uneven-level = blocks { $one } and { $other } on level { $level } differ in height, so the level above has nothing flat to stand on

## Questions with no answer

stack-not-a-game = this is a question about a two-player game; of a stack, ask `balance`, `overhang`, `blocks` or `score`
stack-needs-edge = this stack is on an endless floor, so it has no overhang; add `edge 0` to put it on a table
stack-needs-tower = `slack` and `shift` are measured layer by layer, so they need one block on each level; ask `balance` or `fails_at`
stack-overhang-needs-reach = these blocks are chosen for their value alone; add `reach` to make them overhang, or drop `values` for the greatest overhang
stack-no-overhang-to-compare = no choice of blocks makes the reach, so there is no overhang to compare
stack-blocks-needs-reach = `blocks` is the fewest blocks that overhang by a distance; give the distance, as in `reach 2`
stack-blocks-not-sought = `blocks` is the fewest blocks for a `reach`, without `at` or `values`; to count the blocks of this stack, write `len(order)`
stack-score-needs-values = `score` needs the blocks' values, as in `values [3, 1, 2]`
stack-overhang-too-long = the overhang is about { $about }, but the exact fraction has too many digits to write
stack-compare-instead = a comparison, such as `overhang > 7`, is still decided exactly
stack-side-by-side-limit = the answer is unknown: `side by side` searches stacks of up to { $most } blocks
stack-side-by-side-unproved = the exact overhang is unknown: with blocks side by side, the best stack found is not proved to be the best
stack-fewest-unproved = the fewest blocks are unknown: with blocks side by side, nothing proves that fewer would fall short
stack-plan-overhang-unproved = the exact overhang is unknown: the score is proved, but there are too many orders to tell which reaches furthest
stack-order-unproved = the answer is unknown: { $count } unequal blocks have too many orders to prove one the best
stack-order-found = its order, from the bottom, is { $order }
stack-order-raise-limits = each further block doubles the work; allow more with `--budget` and `--memory`
stack-lower-bound = the best found is at least { $overhang }, so `expect overhang >= { $overhang }` holds
stack-too-many-choices = the answer is unknown: there are too many choices of blocks to keep

## Placing blocks by hand

stack-play-too-many = a stack to build by hand may have at most { $most } blocks
stack-play-impossible = no choice of blocks makes the reach, so there is nothing to build
stack-play-none-left = every block has been placed
stack-play-not-left = block { $block } is not among the blocks left
stack-play-one-a-level = this stack has one block on each level, so the next goes on top
stack-play-bad-level = the level must be from 1 to { $most }
stack-play-crushes = block { $block } would carry { $load }, but bears only { $bears }
stack-play-too-heavy = the stack would weigh { $load }, but the capacity is { $capacity }
stack-play-how = Build from the bottom up. Type the next centre, such as `-1/4`, or name a block too: `2 at -1/4`.
stack-play-how-level = To put a block beside others, add its level: `1/2 level 2`.
stack-play-commands = You may also type `hint`, `undo` or `done`.
stack-play-falling = Take a block back with `undo`, unless a later block can hold it down.
stack-play-fallen = Take a block back with `undo`.
stack-play-score = The score is { $score }.
stack-play-left = Blocks left: { $blocks }.
stack-play-room = Where the centre of block { $block } may go, on top: { $room }.
stack-play-hint = Try `{ $placement }`.
stack-play-hint-continue = This has left the model stack, but `{ $placement }` makes good use of the blocks left.
stack-play-hint-undo = { $count ->
        [one] Take back the last block
       *[other] Take back the last { $count } blocks
    } to return to the model stack.
stack-play-hint-finished = The stack is complete.
stack-play-end-falls = Your stack falls.
stack-play-end-stands = Your stack stands.
stack-play-end-not-top = Your stack stands, but the rules say that the top block must reach furthest.
stack-play-end-short = Your stack stands, but does not overhang by { $reach }.
stack-play-end-below-best = You made { $yours }; the best possible is { $best }.
stack-play-end-below-found = You made { $yours }; the best stack found makes { $best }.
stack-play-end-matches-found = You made { $yours }, at least as much as the best stack found.
stack-play-end-best = You made { $yours }. No stack within the rules does better.

## The problem

stack-rule-on-table = { $count ->
        [one] 1 block is put
       *[other] { $count } blocks are stacked
    } on a table whose right edge is at { $edge }.
stack-rule-on-floor = { $count ->
        [one] 1 block is put
       *[other] { $count } blocks are stacked
    } on the floor.
stack-rule-each = Each block is { $width } wide, with a mass of { $mass } spread evenly.
stack-rule-uniform = Each block's mass is spread evenly.
stack-rule-centres = { $count ->
        [one] Its centre is at { $centres }.
       *[other] From the bottom up, their centres are at { $centres }.
    }
stack-rule-no-friction = Some blocks share a layer. There is no friction.
stack-rule-equal = { $count ->
        [one] There is 1 block, { $width } wide, with
       *[other] There are { $count } equal blocks, each { $width } wide, with
    } a mass of { $mass } spread evenly.
stack-rule-supply = There are as many equal blocks as are needed, each { $width } wide, with a mass of { $mass } spread evenly.
stack-rule-unequal = { $count } blocks, each with its mass spread evenly, may go in any order.
stack-rule-table = The table’s right edge is at { $edge }. A stack on the very point of tipping still stands.
stack-rule-top-furthest = Each layer has one block, and the top block must reach furthest.
stack-rule-counterweights = Each layer has one block. Those above the one that reaches furthest may be counterweights.
stack-rule-side-by-side = A layer may have several blocks side by side. There is no friction.
stack-rule-reach = The stack must overhang the edge by at least { $reach }.
stack-rule-bears = The mass above a block may not be more than it bears.
stack-rule-capacity = The whole stack may have a mass of at most { $capacity }.
stack-rule-multipliers = A block's value is multiplied by the number for its layer, from the bottom up: { $multipliers }.
stack-goal-furthest = The aim is to reach as far past the edge as possible.
stack-goal-fewest = The aim is to reach { $reach } past the edge with as few blocks as possible.
stack-goal-score = From { $count ->
        [one] this block
       *[other] these { $count } blocks
    }, choose and stack any number, one on each layer, for the highest total value.

## Tables

stack-about = about { $decimal }
stack-from-to = { $low } to { $high }
stack-up-to = up to { $high }
stack-anywhere = anywhere
stack-no-contact = none
stack-yes = yes
stack-no = no
stack-the-table = table
stack-the-floor = floor
stack-counterweight = counterweight
stack-column-layer = layer
stack-column-from-top = from the top
stack-column-block = block
stack-column-centre = centre
stack-column-right-end = right end
stack-column-width = width
stack-column-mass = mass
stack-column-value = value
stack-column-bears = bears
stack-column-above = mass above
stack-column-multiplier = multiplier
stack-column-points = points
stack-column-load = load
stack-column-load-centre = centre of mass
stack-column-contact = contact
stack-column-slack = slack
stack-column-holds = holds
stack-column-leeway = may slide
stack-column-sticks-out = sticks out
stack-column-support = rests on
stack-column-at = at
stack-column-force = force
stack-column-left-rise = left end rises
stack-column-centre-rise = centre rises
stack-column-right-rise = right end rises

## Standing and falling

stack-falls = The stack falls: it tips at layer { $layer }.
stack-critical = The stack just stands: it has no slack.
stack-stable = The stack is stable.
stack-stable-with-slack = The stack is stable: its least slack is { $slack }.
stack-overhangs = It overhangs the edge by { $overhang }.
stack-no-overhang = It does not reach past the edge.
stack-layers-why = Why: a layer holds if its load, the block and all above, has its centre of mass over the contact.
stack-layers-slack = Slack is the distance from there to the nearer end of the contact, negative if it is outside.
stack-leeway-meaning = "May slide" is how far a layer can move, with all above it, before any tips. Negative is left.
stack-failing-layers = { $count ->
        [one] Only layer { $layers } fails.
       *[other] These layers fail: { $layers }.
    }
stack-least-shift = The least slide that saves layer { $layer } is { $slide }, with all above it.
stack-repaired = After that the whole stack stands.
stack-repair = To make the whole stack stand, work down from the top, sliding each layer with all above it:
stack-repair-step = layer { $layer }: { $slide }
stack-slide-left = { $distance } to the left
stack-slide-right = { $distance } to the right
stack-forces-why = Why: these upward forces, at the ends of the contacts, leave no block free to sink or turn.
stack-forces-stable = Both ends of every contact carry weight, so a slight slip would not bring it down.
stack-forces-critical = However the weight is shared, an end of some contact carries none, or a bare corner is needed.
stack-forces-checked = These upward forces leave no block free to sink or turn:
stack-collapse-why = Why: no forces at the contacts can hold every block, because the stack has a way down.
stack-collapse-movement = Blocks can start to move in these proportions without pushing into anything:
stack-collapse-sum = Mass × rise of centre adds up to less than 0, so that lowers their centre of mass:

## Reaching furthest

stack-greatest-overhang = The greatest overhang is { $overhang }.
stack-best-found = The best found is an overhang of at least { $overhang }.
stack-none-needed = No blocks are needed: even the bare table overhangs by 0.
stack-fewest = It takes { $count ->
        [one] 1 block
       *[other] { $count } blocks
    } to overhang by { $reach }.
stack-reach-met = That makes the reach of { $reach }.
stack-reach-met-by = That makes the reach of { $reach }, which takes { $count ->
        [one] 1 block
       *[other] { $count } blocks
    }.
stack-reach-missed = So these blocks cannot make the reach of { $reach }.
stack-reach-open = That is short of { $reach }; whether another stack makes it is unknown.
stack-harmonic-how = Counting from the top, let block k stick out { $half } ÷ k past whatever it stands on.
stack-harmonic-why = Why: the top k blocks can go out until their centre of mass is over the end of their support.
stack-harmonic-lever = The weight of k − 1 of them acts at the right end of block k, and its own acts { $half } further back.
stack-harmonic-sum = So the centre of mass of all k is { $half } ÷ k from that end, and the steps add up:
stack-harmonic-proved = One step further at any layer would tip it. This is proved for every number of blocks.
stack-harmonic-counterweights = Counterweights do not help: equal blocks do at least as well as further steps.
stack-one-fewer = { $count ->
        [one] 1 block reaches
       *[other] { $count } blocks reach
    } only { $overhang }, which is short of { $reach }.
stack-fewest-by-bounds = The sum is too long to add up, but proved bounds show that one block fewer falls short.
stack-top-only = The top { $count } blocks, with the next one drawn as the table:
stack-order = From the bottom up, the blocks are { $order }.
stack-offsets-why = Each block goes out until its load, itself and all above, balances on the end of its support.
stack-offsets-formula = With the rest of the load on its right end, it sticks out by width × mass ÷ (2 × load).
stack-offsets-counterweight = Block { $block } has the rest on its left end instead, so it sticks out by its width less that.
stack-order-sorted = Why this order: no wider block here is heavier, so the wide and light ones go on top.
stack-order-sorted-proved = Swapping two neighbours into that order never loses overhang, which proves it the best.
stack-order-every-set = Why this order: for every set of top blocks, each was tried at the bottom. None does better.
stack-order-improved = There are too many orders to compare, so this one is not proved to be the best.
stack-light-on-top = Putting the lighter blocks on top would reach only { $overhang }.
stack-beats-tower = With one block on each layer, the most is { $overhang }.
stack-patterns = The search tried { $count ->
        [one] the one way
       *[other] { $count } ways
    } for the blocks to rest on one another.
stack-patterns-unproved = This stack is checked exactly, but not proved to be the best: the figure is a lower bound.

## Choosing for score

stack-best-score = The best score is { $score }.
stack-no-plan = No choice of these blocks overhangs by { $reach } within the rules.
stack-no-plan-why = Every set of blocks that keeps to the limits was tried in its best order.
stack-empty-plan = The best score is 0, from stacking nothing.
stack-empty-plan-why = No stack within the rules scores more than that.
stack-within-capacity = Their mass is { $mass }, within the capacity of { $capacity }.
stack-plan-every-set = Why: for every set of top blocks within the limits, each was tried at the bottom.
stack-plan-sorted = Why: blocks that can be stacked at all can be stacked in order of mass + bears, greatest lowest.
stack-plan-sorted-knapsack = So take or leave each in that order, keeping the best value for each total mass.
stack-plan-knapsack = Why: take or leave each block in turn, keeping the best value for each total mass.
stack-plan-unlimited = Why: nothing limits the mass, so every block of positive value is used.
stack-plan-reaches-anyway = That is the best score even without the reach, and this stack makes the reach.
stack-greedy-agrees = Here, always taking the most valuable block that fits happens to score as much.
stack-greedy-less = Always taking the most valuable block that fits (here { $order }) scores only { $score }.
stack-greedy-mistake = It goes wrong by taking block { $block }.
stack-greedy-levels = It goes wrong by ignoring the layers' multipliers.
stack-greedy-short = Always taking the most valuable block that fits (here { $order }) overhangs by only { $overhang }.
