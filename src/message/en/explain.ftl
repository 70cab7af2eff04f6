explain-draw = With best play the game is a draw.
explain-wins = { $winner } wins.
explain-wins-by = { $winner } wins: { $how }.
