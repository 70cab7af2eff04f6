limit-work = the answer is unknown: it needs more than about { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    } of work
limit-raise-work = allow more with `--budget { $seconds }`
limit-memory = the answer is unknown: it needs more than { $mebibytes } MiB of memory
limit-raise-memory = allow more with `--memory { $mebibytes }`
limit-cancelled = cancelled, so the answer is unknown
