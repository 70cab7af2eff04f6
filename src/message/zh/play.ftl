play-needs-solving = 电脑只能下它已经解出的游戏
play-sides = 你是{ $you }，电脑是{ $computer }。想交换先后，请输入 `{ $other }`。
play-requests = 也可以输入 `hint`（提示）、`undo`（悔棋）、`moves`（走法）、`table`（表格）或 `quit`（退出）。
play-too-late-to-swap = 只能在你走第一步之前交换先后。

## A turn

play-move = 第 { $number } 步：{ $report }。
play-first-guess = 第 { $number } 步：{ $report }。局面太大，算不出结果，这一步只是试着走的。
play-guess = 第 { $number } 步：{ $report }（试着走的）。
play-score = 比分：你 { $yours }，电脑 { $theirs }。
play-your-move = 轮到你了，当前局面：{ $position }。
play-your-turn = 轮到你了。
play-type-amount = 请输入数量：{ $amounts }。
play-type-end = 从哪一端取几个，如 `左 1`
play-type-position = 走完后的局面，如 `{ $example }`
play-how = { $listed ->
        [0] 请输入{ $how }。
       *[other] 请输入列表中的序号，或输入{ $how }。
    }
play-table-from-here = 这张表把当前局面看作开局。
play-more-moves = 还有更多走法没有列出。
play-illegal = `{ $typed }` 不合规则。
play-unreadable = 看不出 `{ $typed }` 指的是哪一步。
play-not-listed = 列表的序号是 1～{ $count }。
play-not-made = 这一步没有走：请换一步试试
play-undone = 已撤回第 { $number } 步。
play-nothing-to-undo = 没有可以撤回的步骤。
play-hint-wins = 你能获胜：{ $advice }。
play-hint-draws = 你无法保证获胜，但能保住和局：{ $advice }。
play-hint-least-loss = 对方不失误，你就赢不了。输得最少的走法：{ $advice }。
play-hint-loses = 对方不失误，你就赢不了。可以先这样走：{ $advice }。

## The end

play-no-move-left = 已经无步可走。
play-ending-met = 游戏到此结束。
play-repeated = 这个局面已经出现 { $times } 次，双方都无法保证获胜。
play-you-win = 你赢了。
play-you-lose = 电脑赢了。
play-drawn = 双方战平。
play-stopped = 已停止。
play-from = 当时的局面是 { $position }
play-as-drawn = 在下图的局面中（图上标出了正确的走法）
play-threw-win = 第 { $number } 步错失了胜局：{ $place }，你选了“{ $played }”，而“{ $better }”就能获胜。
play-threw-draw = 第 { $number } 步错失了和局：{ $place }，你选了“{ $played }”，而“{ $better }”就能保住和局。
play-left-win = 第 { $number } 步离开了必胜的走法：{ $place }，你选了“{ $played }”，而“{ $better }”已证明能获胜。你这一步是否也能获胜，无法确定。
play-left-draw = 第 { $number } 步离开了保和的走法：{ $place }，你选了“{ $played }”，而“{ $better }”已证明能保住和局。你这一步是否也能保住，无法确定。
play-not-reviewed = 从第 { $number } 步起局面太大，算不出结果，所以无法确定你是否错过了获胜的机会。
play-lost-points = 第 { $number } 步使你的净胜分少了 { $points }：{ $place }，你选了“{ $played }”，而最好的是“{ $better }”。
play-was-lost = 你没有走错：这个游戏{ $winner }必胜。交换先后再试试吧。
play-draw-was-best = 你没有走错：双方都不失误时，这个游戏就是和局。

## Stacks

play-refused = 不能这样放：{ $reason }。
play-unreadable-placement = 看不出要把积木放在哪里。
play-all-placed = 积木都放完了。输入 `done` 看成绩，或输入 `undo` 撤回。
