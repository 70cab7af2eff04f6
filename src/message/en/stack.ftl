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
stack-unknown = the answer is unknown for this stack
