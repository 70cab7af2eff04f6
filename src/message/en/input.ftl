## Files

input-empty = the file has no rows
input-too-large = the file holds more than { $most } MiB of text; split it into several
input-too-many-rows = the file has more than { $most } rows; split it into several
input-too-many-cells = the file has more than { $most } cells; split it into several
input-too-many-columns = row { $row } has more than { $most } cells
input-long-cell = row { $row } has a cell of more than { $most } characters
input-in-file = in the file of { $file }
input-encoding = Read as { $name }; if names look wrong, give another with `--encoding`.
input-name-encoding = name its encoding with `--encoding`, as in `--encoding gb18030`
input-unclosed-quote = row { $row } opens a quote (") that is not closed, which would swallow the rows after it
input-long-row = row { $row } has { $cells } cells under { $width } headings, so its answers may be in the wrong columns; put quotes around an answer that holds the separator
input-short-row = Row { $row } has only { $cells } of { $width } cells; the rest count as blank.
input-old-workbook = this is an old or password-protected Excel file; save it as .xlsx or .csv, with no password
input-damaged-workbook = this cannot be read as an .xlsx workbook ({ $reason }); save it again as .xlsx or .csv
input-unpacks-too-far = this workbook unpacks to more than { $most } MiB, far more than a file of its size should; save it as .csv
input-cells-out-of-order = the cells of row { $row } are stored out of order; open the workbook and save it again
input-sheet = Read the sheet “{ $name }”; `--sheet` chooses another.
input-no-sheet = there is no sheet “{ $name }”; the workbook has { $sheets }
input-several-sheets = several sheets hold answers ({ $sheets }); choose one with `--sheet NAME`
input-bad-json = this is not valid JSON: { $reason }
input-json-record = record { $row } is not a JSON object
input-json-twice = record { $row } gives “{ $key }” twice, with different values

## Columns

input-platform = Recognised as an export from { $name }.
input-column = { $letter } “{ $heading }”
input-no-column = there is no column “{ $heading }”; the file has { $columns }
input-no-question = `{ $name }` is not `id`, `name` or one of the questions: { $names }
input-rival-columns = more than one column could hold the answers to `{ $name }`: { $columns }
input-unmatched = no column is headed by the name, number or text of { $names }; these match nothing: { $columns }
input-no-answers = the file has no answers to any of the questions: { $names }
input-no-id = no column is headed as the students' ids or names; these match nothing: { $columns }
input-name-column = say which column to use, by its letter or heading, as in `--column { $name }={ $letter }`
input-missing-questions = The file has no column for { $names }, so those answers count as blank.
input-unused-columns = Columns not used: { $columns }.

## Rows

input-skipped-row = Row { $row } is not a student's answer, and was skipped: { $text }
input-row-without-id = Row { $row } has no id, so it goes by “{ $id }”.
input-lost-digits = Row { $row } has the id { $id }: a spreadsheet has dropped its last digits. Export it again with the column as text.
input-duplicate-by-time = { $who } handed in more than once: row { $kept } is the latest and counts; row { $dropped } does not.
input-duplicate-by-place = { $who } handed in more than once, with no times to tell the latest: row { $kept } counts, by its place in the file; row { $dropped } does not.
input-two-names = The id { $id } is given by both { $name } and { $other }; check that it is not mistyped.
input-roster-twice = rows { $first } and { $row } give the id { $id } to different students
input-id-recovered = The id { $typed } was taken to be the roster's { $id }.
