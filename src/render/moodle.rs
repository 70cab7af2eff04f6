//! A quiz in the XML that Moodle's question bank imports.

use super::{escape_html, html_fragment};
use crate::document::{Block, Quiz, QuizQuestion, Response};
use crate::message::Language;

pub(crate) fn moodle(quiz: &Quiz) -> String {
    // In a category's path, a doubled slash is a slash of the name.
    let category = escape_html(&quiz.title.replace('/', "//"));
    let questions: String = quiz.questions.iter().map(|q| question(q, quiz.language)).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n<question type=\"category\">\n\
         <category><text>$course$/top/{category}</text></category>\n</question>\n\
         {questions}</quiz>\n"
    )
}

fn question(question: &QuizQuestion, language: Language) -> String {
    // Escaping leaves no `]]>` in the HTML, and the class keeps Moodle's filters off the text.
    let html = |tag: &str, blocks: &[Block]| {
        format!(
            "<{tag} format=\"html\"><text><![CDATA[<div class=\"nolink\">\n{}</div>]]></text></{tag}>\n",
            html_fragment(blocks, language)
        )
    };
    let key = [Block::paragraph([question.answer.clone()])];
    let (kind, marking) = match &question.response {
        Response::Choice(choices) => {
            let choices =
                choices.iter().map(|(text, right)| answer(&escape_html(text), *right, ""));
            let settings = "<single>true</single>\n<shuffleanswers>false</shuffleanswers>\n";
            ("multichoice", settings.to_owned() + &choices.collect::<String>())
        }
        Response::Number(numbers) => {
            let exactly = |number: &String| answer(number, true, "<tolerance>0</tolerance>");
            ("numerical", numbers.iter().map(exactly).collect())
        }
        Response::Text(texts) => {
            let texts: String = texts.iter().map(|text| answer(text, true, "")).collect();
            ("shortanswer", format!("<usecase>0</usecase>\n{texts}"))
        }
        Response::Essay => ("essay", html("graderinfo", &key)),
    };
    let hints = question.hints.iter().map(|hint| html("hint", &[Block::paragraph([hint.clone()])]));
    format!(
        "<question type=\"{kind}\">\n<name><text>{}</text></name>\n{}{}\
         <defaultgrade>{}</defaultgrade>\n{marking}{}</question>\n",
        escape_html(&question.name),
        html("questiontext", &question.text),
        html("generalfeedback", &key),
        question.points,
        hints.collect::<String>(),
    )
}

fn answer(text: &str, right: bool, more: &str) -> String {
    let fraction = if right { 100 } else { 0 };
    format!("<answer fraction=\"{fraction}\"><text>{}</text>{more}</answer>\n", escape_html(text))
}
