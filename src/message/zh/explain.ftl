explain-draw = 双方都不失误时是和局。
explain-wins = { $winner }必胜。
explain-wins-by = { $winner }必胜：先{ $how }。
