sequence-no-period = 已算出数量不超过 { $heap } 的各堆的 SG 值，但还不能据此证明周期
sequence-reached = 已算出数量不超过 { $heap } 的各堆的 SG 值
sequence-value-too-large = 答案未知：需要用到大于 { $most } 的 SG 值
sequence-wythoff = 威佐夫博弈的 SG 值没有已知公式，需要列出直到（{ $a }，{ $b }）的所有局面
