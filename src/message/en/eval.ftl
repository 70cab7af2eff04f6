eval-wrong-kind = expected { $kind } here, but this is { $value }
eval-kind-truth = `true` or `false`
eval-kind-number = a number
eval-kind-integer = a whole number
eval-kind-list = a list
eval-no-value = `{ $name }` has no value here: give it one with `let { $name } = …`, or ask inside `for { $name } in …`
eval-in-turn = with { $name } = { $value }
eval-division-by-zero = this divides by zero
eval-negative-root = { $value } is negative, so it has no square root
eval-number-too-long = this number would have more than 300,000 digits, which is the limit
eval-probable-prime = this number is probably prime, but it is too large to prove that
eval-nested-too-deep = lists may be nested at most { $limit } deep
eval-long-range = a range of { $length } numbers had to be written out as a list
eval-index-outside = there is no index { $index } in a list of { $length ->
        [one] 1 item
       *[other] { $length } items
    }
eval-index-from-zero = indexes count from 0
eval-join = `+` adds two numbers or joins two lists, but these are { $left } and { $right }
eval-never-equal = { $left } and { $right } are different kinds of value, so they can never be equal
eval-tuple-or-list = a tuple has round brackets and a list square ones: use the same kind on both sides
eval-no-order = { $left } and { $right } cannot be put in order
eval-count-truths = `count` gives the number of items, so it would count the false ones too
eval-count-hint = to count where a condition holds, write `count(n for n in … if CONDITION)`
eval-empty-extreme = the list is empty, so it has no least or greatest item
