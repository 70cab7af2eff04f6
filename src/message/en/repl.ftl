repl-greeting = lastone { $version }. Type a game, such as `misere max 7 total 1000`, or `:help`. Ctrl-D leaves.
repl-language = Answers are now in English.
repl-no-terminal = cannot read from the terminal: { $cause }

## The game so far

repl-awaits-name = Noted. `{ $name }` has no value yet: type `let { $name } = 10`, or sweep it, as in `[… for { $name } in 1..=10]`.
repl-awaits-clause = Noted. So far, { $reason }.
repl-awaits-clause-such-as = Noted. So far, { $reason }; { $advice }.
repl-amend-or-replace = a lone clause amends the current game: see it with `:show`, remove a clause with `:drop`, or type a whole new game
repl-sweep-the-start = type `{ $word } { $name }` first, then ask again
repl-sweep-one-number = type the `{ $word }` clause again with `{ $name }` in place of a number, then ask again
repl-no-game = there is no game yet
repl-type-a-game = type one, such as `take 1..=3 total 21`
repl-nothing-to-drop = there is no `{ $word }` to drop
repl-can-drop = these can be dropped: { $words }
repl-cleared = The game and the definitions are forgotten.
repl-no-table = a stack has no winning and losing positions: try `:play`
repl-dropped = Dropped `{ $text }`.

## Files

repl-choose-puzzle = Which puzzle? Type its number or its name.
repl-none-chosen = no puzzle was chosen: name one with `--puzzle`
repl-no-puzzles = there is no game or stack in { $file }
repl-no-such-puzzle = there is no puzzle `{ $name }` in { $file }
repl-puzzle-names = its puzzles are: { $names }
repl-puzzle-numbers = give a number from 1 to { $count }
repl-loaded-definitions = There is no game in { $file }. Its definitions are loaded.

## Commands and help

repl-no-such-command = there is no command `:{ $name }`
repl-see-help = `:help` lists the commands
repl-usage = this command is written `{ $form }`
repl-no-help = `{ $word }` is not a word of the language
repl-see-words = `:help words` lists them all
repl-example = Example:{ " " }
repl-try-game = A whole game replaces the current one, and is explained.
repl-try-clause = A lone clause amends the current game.
repl-try-question = A question or any other expression is answered.
repl-try-let = `let` and `fn` define names, or define them again.
repl-try-name = The game may use a name,
repl-try-sweep = and a `for` over that name poses the game for each value.
repl-help-more = `:help words` lists the language. After a `state` line, type the moves, then an empty line.
repl-help-keys = Tab completes a word, ↑ recalls a line, and Ctrl-C cancels.
repl-command = { $name ->
        [help] Explains a word of the language.
        [show] Shows the definitions and the current game as source.
        [drop] Removes a clause, as in `:drop misere`, or a definition.
        [clear] Forgets the game and every definition.
        [load] Makes a puzzle in a file the current game.
        [table] Shows the winning and losing positions.
        [play] Plays against perfect play, or builds a stack by hand.
        [lang] Changes the language.
       *[quit] Leaves.
    }
repl-word-group = { $group ->
        [clauses] Statements and clauses
        [questions] Questions
        [functions] Functions
       *[others] Values and other words
    }
