## Why an answer could not be read

answer-unreadable = This could not be read as an answer to the question.
answer-hedged = The answer is hedged, or takes something back.
answer-contradiction = The parts of this answer do not agree.
answer-several = This gives more than one answer.
answer-no-subject = This does not say which player is meant.
answer-date = A spreadsheet seems to have made a date of this. What was typed may be: { $likely }.
answer-mixed-number = This may or may not be a mixed number.
answer-zero-denominator = This divides by zero.
answer-unfinished = The list does not say where it ends.
answer-vague-reply = This does not give a clear rule for the later turns.
