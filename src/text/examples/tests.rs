//! Examples as the sites' statements have them.

use serde_json::json;

use super::*;

#[test]
fn a_spreadsheets_quotes_and_a_result_that_comes_first_are_read() {
    let plain = Examples::pasted("a\ts\tresult\n[\"x\", \"\"]\t\"\"\t\"y\"\n");
    assert_eq!(plain.as_ref().unwrap().rows[0].arguments, [json!(["x", ""]), json!("")]);
    let saved = "result\ta\ts\n\"\"\"y\"\"\"\t\"[\"\"x\"\", \"\"\"\"]\"\t\"\"\"\"\"\"\n";
    assert_eq!(Examples::pasted(saved), plain);
}

#[test]
fn the_three_kinds_of_table_give_the_same_examples() {
    let html = "<table><tr><th>x</th><th>y</th></tr><tr><td>1</td><td>2</td></tr></table><h5>입출력 예</h5>\
            <table><thead><tr><th>a</th><th>s</th><th>result</th></tr></thead>\
            <tbody><tr><td>[1, 2]</td><td><code>&quot;x|&lt;&quot;</code></td><td>464,000</td></tr></tbody></table>";
    let row = Example { arguments: vec![json!([1, 2]), json!("x|<")], result: json!(464_000) };
    let wanted = Ok(Examples {
        names: vec!["a".into(), "s".into()],
        rows: vec![row],
        may_lack_quotes: true,
        ..Examples::default()
    });
    assert_eq!(Examples::in_statement(html, false), Some(wanted.clone()));
    assert_eq!(Examples::pasted("입출력 예\r\na\ts\tresult\r\n[1, 2]\t“x|<”\t464000\r\n"), wanted);
    assert_eq!(
        Examples::pasted("| a | s | result |\n|--|:-|--|\n| `[1,2]` | x\\|< | 464000 |"),
        wanted
    );
    assert_eq!(Examples::in_statement("| x | y |\n|--|--|\n| 1 | 2 |", false), None);
}

#[test]
fn a_table_that_cannot_be_read_says_where() {
    for (table, phrase) in [
        ("a\tb\n1\t2\t3", "row 1"),
        ("a\tb\n1\t2\n[1, 2\t3", "row 2"),
        ("1\t2\n3\t4", "header"),
        ("a\tb\n1\t2\n1 000\t3", "plain number"),
    ] {
        let said = Examples::pasted(table).unwrap_err();
        assert!(said.get(crate::text::lang::Lang::En).contains(phrase), "{said:?}");
    }
}

#[test]
fn a_real_tables_oddities_are_read() {
    let row = |header: &str, cells: &str, prose: &str| {
        let html = format!(
            "<p>{prose}</p><h5>입출력 예</h5><table><tr><th>{}</th></tr><tr><td>{}</td></tr></table>",
            header.replace('|', "</th><th>"),
            cells.replace('|', "</td><td>")
        );
        Examples::in_statement(&html, false).unwrap().unwrap().rows.remove(0).arguments
    };
    assert_eq!(row("s|result", "\"a&nbsp;&nbsp;b\"|2", ""), [json!("a  b")]);
    assert_eq!(row("no|s|result|설명", "예1|7|2|why", ""), [json!(7)]);
    assert_eq!(row("n|result", "3|2", "문자열 n개가 주어집니다"), [json!(3)]);
    assert_eq!(row("no|result", "5|2", ""), [json!(5)]);
    assert_eq!(row("s|result", "12|2", "문자열 <code>s</code>가 주어집니다"), [json!("12")]);
    assert_eq!(
        row("n|result", "100000000000000000001|1", "")[0].to_string(),
        "100000000000000000001"
    );
}

#[test]
fn a_table_for_each_example_is_read() {
    let table = |n: u8| format!("| 매개변수 | 값 |\n|--|--|\n| n | {n} |\n| 출력 | 0 |\n\n");
    let examples = Examples::in_statement(&(table(5) + &table(6)), false).unwrap().unwrap();
    assert_eq!((examples.names, examples.rows[1].input()), (vec!["n".into()], "6\n".into()));
}

#[test]
fn labelled_examples_are_read_from_html_markdown_and_plain_text() {
    let row = Example { arguments: vec![json!([[1], [2]]), json!("a=b, c")], result: json!(0.5) };
    for text in [
        "<pre><strong>Input:</strong> grid = [[1],\n [2]], s = &quot;a=b, c&quot;\n<strong>Output:</strong> 0.5\n<b>Explanation:</b> 1 &lt; 2</pre>",
        "<p><strong>Input:</strong> <span>grid = [[1],[2]], s = \"a=b, c\"</span></p><p><strong>Output:</strong> <span>0.5</span></p>",
        "**Input:** `grid = [[1],[2]], s = \"a=b, c\"`\r\n\r\n**Output:** `0.5`\r\n",
        "Example 1:\nInput\ngrid = [[1],[2]]\ns = 'a=b, c'\nOutput\n0.5\n1 <= n",
    ] {
        let examples = Examples::in_statement(text, true).unwrap().unwrap();
        assert_eq!(
            (examples.names.join(" "), &examples.rows[..]),
            ("grid s".into(), &[row.clone()][..]),
            "{text}"
        );
        assert_eq!(Examples::in_statement(text, false), None);
    }
}

#[test]
fn an_example_that_only_the_site_can_judge_is_refused() {
    for text in [
        "Input: nums = [1,1]\nOutput: 1, nums = [1,_]",
        "Input: n = 00101\nOutput: 2",
        "Input: a = [1]\nOutput: no cycle",
    ] {
        assert!(Examples::pasted(text).is_err(), "{text}");
    }
}

#[test]
fn a_design_class_and_what_the_statement_allows_are_known() {
    let design =
        Examples::pasted("Input\n[\"Bag\", \"get\"]\n[[2], []]\nOutput\n[null, 1]").unwrap();
    assert_eq!(design.design(), Some("Bag"));
    let allows = |prose: &str| {
        let examples = Examples::pasted(&format!("{prose}\nInput: n = 1\nOutput: [1]")).unwrap();
        (examples.is_in_any_order, examples.has_many_answers)
    };
    assert_eq!(allows("You may return the answer in any order."), (true, false));
    assert_eq!(allows("Return the sums. You may eat them in any order."), (false, false));
    assert_eq!(allows("If there are multiple answers, return any of them."), (false, true));
    assert_eq!(allows("Do not return anything."), (false, false));
    assert_eq!(allows("If there are multiple answers, return the smallest."), (false, false));
}
