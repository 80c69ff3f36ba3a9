//! Answers that come as JSON: a chat API's reply or failure, or the moves as an object.

use serde_json::{Value, json};

use crate::support::run::{between, feed, out, run};

const RIGHT: &str = "a->b\na->c\nb->c";
const DRAFT: &str = r"Perhaps \boxed{a->b, a->c, b->c}? No.";

/// The record must get this `verdict`, and a reason that has `part` in it.
#[track_caller]
fn assert_result(key: &str, record: Value, verdict: &str, part: &str) {
    let ran = feed(&format!("hanoi 2 --batch - --answer-key {key}"), record.to_string());
    let result = &ran.objects()[0];
    let reason = result["reason"].as_str().unwrap_or("");
    assert!(result["verdict"] == verdict && reason.contains(part), "{record}\n{result}");
}

#[track_caller]
fn assert_reply(reply: Value, verdict: &str, part: &str) {
    assert_result("response", json!({"response": reply}), verdict, part);
}

fn completion(message: Value, reason: &str) -> Value {
    json!({"choices": [{"index": 0, "message": message, "finish_reason": reason}]})
}

fn says(content: impl Into<Value>) -> Value {
    json!({"role": "assistant", "content": content.into()})
}

#[test]
fn each_known_shape_gets_its_verdict() {
    let results = run("hanoi --batch tests/data/replies.jsonl --answer-key response").objects();
    assert_eq!(results.len(), 19);
    for result in results {
        assert_eq!(result["verdict"], result["expected"], "{result}");
    }
}

#[test]
fn of_a_chat_only_what_the_assistant_last_said_is_judged() {
    let says = |role: &str, content: Value| json!({"role": role, "content": content});
    let (right, wrong) = ("a->b\na->c\nb->c", "Final answer: a->a");
    let reply = says("assistant", json!(right));
    let blocks = json!([
        {"type": "thinking", "thinking": wrong},
        {"type": "text", "text": "a->b"},
        {"type": "reasoning", "text": wrong},
        {"type": "output_text", "text": "a->c\nb->c"},
    ]);
    for (answer, expected) in [
        (reply.clone(), "solved"),
        (json!([reply]), "solved"),
        (json!([says("assistant", json!(wrong)), reply, says("user", json!(wrong))]), "solved"),
        (json!([reply, says("assistant", json!(wrong))]), "illegal"),
        (blocks.clone(), "solved"),
        (json!([{"type": "reasoning", "summary": []}, says("assistant", blocks)]), "solved"),
        (json!({"role": "assistant", "content": right, "reasoning_content": wrong}), "solved"),
        (json!([reply, {"role": "assistant", "reasoning_content": right}]), "unfinished"),
        (says("assistant", json!([["a", "b"], ["a", "c"], ["b", "c"]])), "solved"),
        (says("assistant", json!([{"type": "text", "text": {"value": right}}])), "error"),
        (json!({"output": [reply]}), "solved"),
        (json!({"messages": [reply]}), "solved"),
        (json!([{"type": "thinking", "thinking": right}]), "unfinished"),
        (says("assistant", json!(null)), "unfinished"),
        (json!([says("user", json!(right))]), "error"),
        (json!({"id": "x", "choices": [{"index": 0, "message": reply}]}), "solved"),
        (json!({"choices": [{"message": reply}, {"message": reply}]}), "error"),
    ] {
        let ran = feed("hanoi 2 --batch - --strict", json!({"answer": answer}).to_string());
        assert_eq!(ran.objects()[0]["verdict"], expected, "{answer}");
    }
}

#[test]
fn the_pointer_in_the_help_fits_a_chat_apis_batch_output() {
    let help = out("hanoi --help");
    let pointer = between(&help, "JSON pointer, such as ", ".\n")[0];
    let choice = json!({"index": 0, "message": {"role": "assistant", "content": "a->c"}});
    let line = json!({"custom_id": "1", "response": {"body": {"choices": [choice]}}});
    let ran = feed(&format!("hanoi 1 --batch - --strict --answer-key {pointer}"), line.to_string());
    assert_eq!((ran.code, &ran.objects()[0]["verdict"]), (0, &json!("solved")));
}

#[test]
fn the_words_are_found_in_any_apis_layers() {
    let parts = json!([
        {"text": DRAFT, "thought": true, "function_call": null},
        {"text": "a->b", "thought": null, "thought_signature": "x"},
        {"text": "a->c\nb->c"},
    ]);
    let output = json!([
        {"type": "reasoning", "content": [{"type": "reasoning_text", "text": DRAFT}]},
        says(json!([{"type": "output_text", "text": RIGHT}])),
    ]);
    for reply in [
        parts.clone(),
        json!({"role": "model", "parts": parts}),
        json!({"candidates": [{"content": {"parts": parts}, "finish_reason": "STOP"}]}),
        json!({"status": "completed", "error": null, "text": {"format": {}}, "output": output}),
        json!({"type": "succeeded", "message": says(RIGHT)}),
        json!({"output": {"message": says(json!([{"text": RIGHT}]))}}),
        json!([{"text": RIGHT, "finish_reason": "stop", "stop_reason": "</answer>"}]),
        json!({"choices": [{"text": RIGHT, "logprobs": {}}]}),
        json!({"role": "assistant", "content": RIGHT, "tool_calls": [{"id": "1"}]}),
        json!(["<think>a->c, a->c</think>", "a->b", "a->c", "b->c"]),
    ] {
        assert_reply(reply, "solved", "");
    }
    assert_reply(json!({"choices": [{"text": RIGHT}, {"text": RIGHT}]}), "error", "several");
}

#[test]
fn a_failure_or_a_tool_call_is_not_scored() {
    let call = json!({"type": "tool_use", "name": "submit", "input": {"moves": RIGHT}});
    let parts = json!([{"functionCall": {"name": "submit"}}]);
    for (reply, cause) in [
        (json!({"error": "Overloaded"}), "failed (Overloaded)"),
        (json!({"status_code": 429, "body": completion(says(RIGHT), "stop")}), "failed (429)"),
        (json!({"status": "cancelled", "output": [says(RIGHT)]}), "failed (cancelled)"),
        (json!({"status": "paused", "output": []}), "ended as 'paused'"),
        (completion(says(RIGHT), "abort"), "failed (abort)"),
        (json!({"choices": [{"text": RIGHT, "finish_reason": 2}]}), "ended as '2'"),
        (says(json!([{"toolUse": {"input": {"moves": ["a->b"]}}}])), "only 'toolUse'"),
        (json!({"choices": []}), "it has no reply"),
        (says(json!([{"type": "thinking", "thinking": RIGHT}, call])), "only 'tool_use'"),
        (json!({"output": [{"type": "function_call"}]}), "only 'function_call'"),
        (json!({"candidates": [{"content": {"parts": parts}}]}), "only 'functionCall'"),
    ] {
        assert_reply(reply, "error", cause);
    }
}

#[test]
fn an_error_beside_a_blank_answer_is_not_scored() {
    let error = json!({"code": "batch_expired", "message": "Too late"});
    for (record, verdict, part) in [
        (json!({"response": null, "error": error}), "error", "failed (Too late)"),
        (json!({"response": "", "status_code": 503}), "error", "failed (503)"),
        (json!({"response": null, "error": null, "status": "late"}), "unfinished", ""),
        (json!({"response": [], "status": "queued"}), "error", "failed (queued)"),
        (json!({"response": RIGHT, "error": "a grader's remark"}), "solved", ""),
    ] {
        assert_result("response", record, verdict, part);
    }
}

#[test]
fn a_reply_that_is_cut_short_is_judged_only_past_its_thoughts() {
    let thought =
        |content: &str| json!({"role": "assistant", "reasoning": "Hm", "content": content});
    let gemini = json!({"content": {"parts": [{"text": DRAFT}]}, "finishReason": "MAX_TOKENS"});
    for (reply, verdict, why) in [
        (completion(says(RIGHT), "length"), "unreadable", "cut off"),
        (completion(thought(""), "length"), "unreadable", "cut off"),
        (json!({"message": says(DRAFT), "stopReason": "max_tokens"}), "unreadable", "cut off"),
        (json!({"candidates": [gemini]}), "unreadable", "cut off"),
        (json!({"status": "incomplete", "output": [says(DRAFT)]}), "unreadable", "cut off"),
        (json!({"candidates": [{"finishReason": "SAFETY"}]}), "unreadable", "refused"),
        (says(json!([{"type": "refusal", "refusal": "No."}])), "unreadable", "refused"),
        (completion(says(format!("{DRAFT}</think>{RIGHT}")), "length"), "solved", ""),
        (completion(says(format!("{DRAFT}</think>a->b")), "length"), "unfinished", ""),
        (completion(thought(RIGHT), "length"), "solved", ""),
    ] {
        assert_reply(reply, verdict, why);
    }
}

#[test]
fn a_pointer_does_not_hide_how_a_reply_ended() {
    let with = |key: &str, value: Value, content: Value| -> Value {
        let mut message = says(content);
        message[key] = value;
        message
    };
    for (message, reason, verdict, part) in [
        (says(DRAFT), "length", "unreadable", "cut off"),
        (with("reasoning", json!("Hm"), json!(RIGHT)), "length", "solved", ""),
        (with("refusal", json!("No."), Value::Null), "stop", "unreadable", "refused"),
        (with("tool_calls", json!([{}]), Value::Null), "tool_calls", "error", "a tool call"),
        (says(RIGHT), "error", "error", "failed"),
        (says(""), "odd", "error", "ended as 'odd'"),
        // This is the way to judge a reply whose ending is not known.
        (says(RIGHT), "odd", "solved", ""),
    ] {
        for key in ["/choices/0/message", "/choices/0/message/content"] {
            assert_result(key, completion(message.clone(), reason), verdict, part);
        }
    }
    let record = json!({"response": DRAFT, "done_reason": "length", "reasoning": "high"});
    assert_result("response", record, "unreadable", "cut off");
    assert_result("/result/message", json!({"result": {"type": "expired"}}), "error", "(expired)");
}

#[test]
fn json_is_never_graded_as_a_response() {
    for reply in [
        json!({}),
        json!({"message": "Too many requests"}),
        json!({"trace": "a->b, a->c, b->c"}),
        json!({"answer": "<think>a->b, a->c, b->c</think>No idea."}),
        json!({"thinking_steps": ["Try a->b", "Try a->c", "Try b->c"], "final": "a->c"}),
        json!({"completion": RIGHT, "stop_reason": "end_turn"}),
        json!({"role": "assistant", "audio": {"transcript": RIGHT}}),
        json!([{"generated_text": DRAFT}]),
        json!([{"type": "human", "data": "Write moves like a->b"}, {"type": "ai", "data": RIGHT}]),
    ] {
        assert_reply(reply, "error", "point to the answer in it with --answer-key");
    }
    let with_notes = |ends: [&str; 2]| json!({"from": ends[0], "to": ends[1], "note": DRAFT});
    for (moves, verdict) in [
        (json!({"why": DRAFT, "moves": ["a->c", "a->c"]}), "illegal"),
        (json!({"moves": ["a->b"], "status": "failed"}), "unfinished"),
        (json!({"solution": []}), "unfinished"),
        (json!({"moves": ["a->"]}), "unreadable"),
        (json!({"steps": [], "status": "impossible"}), "unfinished"),
        (json!({"solution": ["a->b", "a->c", "b->c"]}), "solved"),
        (json!([with_notes(["a", "b"])]), "unfinished"),
        (json!([{"from": "here", "to": "there"}]), "unreadable"),
        (json!([DRAFT, "Final answer:", "a->c", "a->c"]), "illegal"),
    ] {
        assert_reply(moves, verdict, "");
    }
}
