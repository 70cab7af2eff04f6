use super::*;

const ONE: [&str; 1] = ["007|林禾|first|4|25/24"];

#[test]
fn questions_are_numbered_or_named_in_many_ways() {
    for headings in [
        "第1題,第2題,第3題",
        "第1题答案,第2题答案,第三题作答",
        "答案1,答案 2,Answer 3",
        "一,二,三",
        "一、谁胜,二、怎么拿,三、多远",
        "T1,T2,Task 3",
        "①,②,③",
        "Q1 answer,Q2 response,Q3",
        "who_answer,Answer: opening,reach 答案",
        "答案,,\n,,1,2,3",
        "答案,答案,答案\n,,(1),(2),(3)",
    ] {
        let file = format!("學號,姓名,{headings}\n007,林禾,first,4,25/24");
        assert_eq!(rows(&read(file)), ONE, "{headings}");
    }
    assert_eq!(rows(&read("id,Q1,Q2,Q3\n,1,2,3")), ["row-2||1|2|3"]);
    assert!(refusal("id,who,who_answer\n1,a,b").contains("more than one column"));
}

#[test]
fn ids_and_names_are_headed_in_many_ways() {
    let ids = "ID No.|Student Code|Reg No|Matric No|学生号|学员编号|UID|NetID|stu_id|No.|#|Student ID#|\
               Admission number|考生号";
    let names =
        "First and last name|Child's full name|孩子姓名|班级+姓名|Name of student|Name and surname";
    for (id, name) in ids.split('|').zip(names.split('|').cycle()) {
        let file = format!("{id},{name},who,opening,reach\n007,林禾,first,4,25/24");
        assert_eq!(rows(&read(file)), ONE, "{id}, {name}");
    }
    // These numbers only count the rows.
    assert_eq!(rows(&read("#,name,who\n1,Ann,a\n2,Ben,b")), ["Ann|Ann|a||", "Ben|Ben|b||"]);
}

#[test]
fn a_form_may_ask_more_than_the_set() {
    for file in [
        "Timestamp,Score,Student ID,Name,Victor?,How?,How far?\n3/1/2026,0 / 3,007,林禾,first,4,25/24",
        "Timestamp,Total score,UID,Name,Class period,Class period [Score],A?,A? [Score],B?,B? [Score],C?,C? [Score],Any comments?,Any comments? [Score]
         3/1/2026,0,007,林禾,3,,first,,4,,25/24,,no,",
        "提交答卷时间,1、孩子姓名,2、学号,3、家长电话,4、你觉得谁会赢？,5、怎么拿？,6、多远？,7、你觉得难吗？
         2026/3/1,林禾,007,1,first,4,25/24,难",
    ] {
        assert_eq!(rows(&read(file)), ONE, "{file}");
    }
    for (headings, hint) in [
        ("Timestamp,Score,Name,Colour?,Victor?,How?,How far?", "who=D"),
        ("id,Teacher's name,Victor?,How?,How far?", "who=C"),
        ("Room,id,who,How?,How far?", "opening=D"),
        ("id,Answer", "who=B"),
    ] {
        assert!(refusal(format!("{headings}\n1")).contains(hint), "{headings}");
    }
}

#[test]
fn a_row_for_each_answer_is_the_students_and_not_the_key() {
    let file = |headings: &str| format!("id,question,{headings}\n7,who,key,mine");
    for headings in
        ["Answer,Student answer", "答案,学生答案", "Correct answer,Answer", "答案,考生回答"]
    {
        assert_eq!(rows(&read(file(headings))), ["7||mine||"], "{headings}");
    }
    for headings in ["Answer,Answer", "Response,Student answer", "Answer,Final answer"] {
        assert!(refusal(file(headings)).contains("--column answer="), "{headings}");
        let class = read_told(file(headings), &[("answer", "D")]).unwrap();
        assert_eq!(rows(&class), ["7||mine||"], "{headings}");
    }
}

#[test]
fn a_row_for_each_answer_names_its_question() {
    let file = |[a, b, c]: [&str; 3]| format!("id,question,answer\n7,{a},x\n7,{b},y\n7,{c},z");
    assert_eq!(rows(&read(file(["2. How?", "1. Who wins?", "3、多远"]))), ["7||y|x|z"]);
    for labels in [["1. Your name", "2. Who wins?", "3. How?"], ["2. A", "3. B", "4. C"]] {
        assert!(refusal(file(labels)).contains("--column \"who="), "{labels:?}");
    }
    let named = file(["Who wins?", "How?", "reach"]);
    let class = read_told(&named, &[("who", "who wins"), ("opening", "How?")]).unwrap();
    assert_eq!(rows(&class), ["7||x|y|z"]);
    assert!(read_told(&named, &[("who", "Who won?")]).is_err());

    let lost = read("id,question,answer\n2E+17,who,a\n2E+17,reach,b\n2E+17,who,c\n2E+17,reach,d");
    assert_eq!(rows(&lost), ["2E+17||a||b", "2E+17||c||d"]);

    let class = read("id,question,answer\n标准答案,who,a\n,reach,b\n7,who,x\n8,whoo,y\n,reach,z");
    assert_eq!(rows(&class), ["7||x||", "8||?whoo: y|?whoo: y|z"]);
    assert!(said(&class.notes).contains("Row 5 has 8's answer to “whoo”"));
}
