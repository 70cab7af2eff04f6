## Why an answer could not be read

answer-unreadable = 无法把它读作这道题的答案。
answer-hedged = 答案语气不确定，或前后有改口。
answer-contradiction = 答案前后不一致。
answer-several = 给出了不止一个答案。
answer-no-subject = 没有说明指的是哪一方。
answer-date = 似乎被表格软件改成了日期，原来填的可能是：{ $likely }。
answer-mixed-number = 分不清是不是带分数。
answer-zero-denominator = 除数为零。
answer-unfinished = 没有写出到哪个数为止。
answer-vague-reply = 没有说清以后每一轮怎么走。
