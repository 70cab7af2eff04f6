lower-repeated-name = the name `{ $name }` is already taken
lower-first-here = first given here
lower-defined-here = defined here
lower-given-here = `{ $word }` is given here
lower-used-here = the game uses it here
lower-ambiguous = `{ $name }` could mean the `let`, or the part of the position with that name
lower-rename-one = give the `let` another name
lower-needs-call = `{ $name }` is a function: put its values in brackets, with no space before them
lower-game-asks = `{ $name }` asks about the game, so the game itself cannot depend on it
lower-no-position-yet = `{ $name }` is part of a position, so the start cannot depend on it
lower-strategy-alone = `strategy` is answered in words, so it can only stand alone, as `ask strategy`
lower-unknown-name = `{ $name }` has no value
lower-add-let = give it one, as in `let { $name } = 10`
lower-let-or-for = add `let { $name } = …`, or ask inside `for { $name } in …`
lower-outside-sweep = this needs a value for `{ $name }`, but is outside any `for { $name }`
lower-pick-in-let = `pick` draws one value for the whole puzzle: name it first, as in `let n = pick 1..=9`
lower-needs-block = `{ $word }` needs a named puzzle
lower-block-example = put the puzzle inside `puzzle name {"{"} … {"}"}`
lower-unknown-function = there is no function `{ $name }`
lower-not-a-call = define it with `fn { $name }(x) = …`, or put a space or `*` before the bracket
lower-argument-count = `{ $name }` takes { $wanted ->
        [one] 1 value
       *[other] { $wanted } values
    }, not { $given }
lower-conflict = `{ $word }` does not go with `{ $other }`
lower-drop = drop this `{ $word }`
lower-add-such-as = add a clause such as `{ $clause }`
lower-same-puzzle = a line belongs to the puzzle above it until one gives a new start, such as `total`
lower-no-game = `{ $name }` needs a game, and there is none here
lower-whole-example = for example: `{ $example }`
lower-only-stacks = `{ $name }` is a question about a stack of blocks, and this is a game
lower-only-games = `{ $name }` belongs to a game for two, and this is a stack of blocks
lower-only-scored = `{ $name }` needs scores, and this game has no `values` or `gain`
lower-not-in-position = a position of this game has no `{ $name }`
lower-can-ask = its questions are: { $questions }
lower-no-start = this puzzle does not say where it starts
lower-empty-puzzle = this puzzle has no game and no question
lower-no-end = say which end the values are taken from: `from left`, `from right` or `from ends`
lower-no-heaps = `{ $game }` needs its heaps
lower-heap-count = `{ $game }` is played on { $wanted ->
        [one] one heap
       *[other] two heaps
    }
lower-bounds-are-take = `min` and `max` are another way to write `take`
lower-endless-overshoot = `overshoot` needs a largest take, and these amounts go on for ever
lower-limit-takes = give a range or a list of amounts instead
lower-no-takes = this game does not say what a move may take
lower-bad-amount = a move cannot take { $amount }: an amount is a whole number, 1 or more
lower-write-range = `-` subtracts; for a range write `{ $range }`
lower-no-amounts = this leaves no amount that a move may take
lower-no-moves = this game has no moves
lower-gain-decides = with `gain`, play stops when no move is left and the higher total wins
lower-assigned-twice = this move changes `{ $name }` twice, but its assignments happen at once
lower-not-state = `{ $name }` is not a `state` variable, so a move cannot change it
lower-string-count = `{ $word }` takes { $wanted ->
        [one] one piece
       *[other] two pieces
    } of quoted text
lower-bad-points = points are a written number, 0 or more
lower-bad-places = places are a written whole number from 0 to { $limit }
lower-long-chain = `{ $name }` rests on a chain of more than { $limit } definitions
lower-uses-itself = `{ $name }` is defined in terms of itself
lower-circle = `{ $name }` is defined in a circle, by way of { $others }
lower-more-problems = there are too many problems, so this one and the rest are not shown
