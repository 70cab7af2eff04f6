limit-work = 答案未知：计算量超过了约 { $seconds } 秒的限额
limit-raise-work = 可用 `--budget { $seconds }` 提高限额
limit-memory = 答案未知：所需内存超过了 { $mebibytes } MiB
limit-raise-memory = 可用 `--memory { $mebibytes }` 提高限额
limit-cancelled = 已取消，答案未知
