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
stack-lower-bound = the best stack found overhangs by at least { $overhang }, so `expect overhang >= { $overhang }` holds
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
