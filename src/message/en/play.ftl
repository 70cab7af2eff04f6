play-needs-solving = the computer can play only a game that it has solved
play-sides = You are { $you }, and the computer is { $computer }. To change sides, type `{ $other }`.
play-requests = In place of a move you may type `hint`, `undo`, `moves`, `table` or `quit`.
play-too-late-to-swap = Sides are chosen before your first move.

## A turn

play-move = Move { $number }: { $report }.
play-first-guess = Move { $number }: { $report }. This is a guess, since the position is too large to solve.
play-guess = Move { $number }: { $report } (a guess).
play-score = Score: you { $yours }, the computer { $theirs }.
play-your-move = Your move, from { $position }.
play-your-turn = Your move.
play-type-amount = Type an amount: { $amounts }.
play-type-end = an end and an amount, such as `left 1`
play-type-position = the position to move to, such as `{ $example }`
play-how = { $listed ->
        [0] Type { $how }.
       *[other] Type a number from the list, or { $how }.
    }
play-table-from-here = Here “the start” is the position that play has reached.
play-more-moves = There are more moves than these.
play-illegal = `{ $typed }` is not a legal move here.
play-unreadable = `{ $typed }` does not name one move.
play-not-listed = The list runs from 1 to { $count }.
play-not-made = the move has not been made: try another
play-undone = Move { $number } is taken back.
play-nothing-to-undo = There is nothing to take back.
play-hint-wins = You can win: { $advice }.
play-hint-draws = You cannot force a win, but you can hold a draw: { $advice }.
play-hint-least-loss = No move wins against perfect play. To lose by least: { $advice }.
play-hint-loses = No move wins against perfect play. To play on: { $advice }.

## The end

play-no-move-left = No move is left.
play-ending-met = That ends the game.
play-repeated = This position has now come up { $times } times, and neither side can force a win.
play-you-win = You win.
play-you-lose = The computer wins.
play-drawn = The game is a draw.
play-stopped = Play has stopped.
play-from = from { $position }
play-as-drawn = on the board below, where the better move is marked,
play-threw-win = Move { $number } threw the win away: { $place } you chose “{ $played }”, but “{ $better }” would have won.
play-threw-draw = Move { $number } threw the draw away: { $place } you chose “{ $played }”, but “{ $better }” would have held it.
play-left-win = Move { $number } left a sure win: { $place } you chose “{ $played }”, but “{ $better }” is proved to win. Whether your move wins too is unknown.
play-left-draw = Move { $number } left a sure draw: { $place } you chose “{ $played }”, but “{ $better }” is proved to hold it. Whether your move does too is unknown.
play-not-reviewed = From move { $number } on the game was too large to solve, so it is unknown whether you missed a win.
play-lost-points = Move { $number } cost you { $points } on the margin: { $place } you chose “{ $played }”, but “{ $better }” was best.
play-was-lost = You made no mistake: { $winner } can always win this game. Try the other side.
play-draw-was-best = You made no mistake: with best play this game is a draw.

## Stacks

play-refused = That cannot be done: { $reason }.
play-unreadable-placement = That does not say where a block goes.
play-all-placed = Every block is placed. Type `done` to see how you did, or `undo`.
