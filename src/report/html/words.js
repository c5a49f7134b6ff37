// The page's own words, and the language in which all are shown.

/** @import {Lang, Words} from "./data.js" */

export const WORDS = {
  otherLanguage: { en: "한국어", ko: "English" },
  theme: { en: "Light / dark", ko: "밝게 / 어둡게" },
  input: { en: "Input", ko: "입력" },
  expected: { en: "Expected", ko: "정답" },
  actual: { en: "Your output", ko: "내 출력" },
  nothing: { en: "(nothing)", ko: "(없음)" },
  fails: { en: "Fails", ko: "틀리는 입력" },
  passes: { en: "Passes", ko: "맞는 입력" },
  line: { en: "line", ko: "줄" },
  arrows: {
    en: "An arrow only shows the order in which a line names its two ends.",
    ko: "화살표는 그 줄에 두 끝점이 적힌 순서만 나타냅니다.",
  },
  yours: { en: "your program", ko: "내 프로그램" },
  reference: { en: "the reference", ko: "정답 코드" },
  cutOff: { en: "stopped here", ko: "여기서 중단" },
  seconds: { en: "seconds", ko: "초" },
  program: { en: "Your program", ko: "내 프로그램" },
  run: { en: "The run, step by step", ko: "한 단계씩 따라가기" },
  step: { en: "Step", ko: "단계" },
  first: { en: "First step", ko: "처음" },
  back: { en: "Back", ko: "이전" },
  forward: { en: "Forward", ko: "다음" },
  last: { en: "Last step", ko: "끝" },
  goTo: { en: "Go to: ", ko: "이동: " },
  keys: {
    en: "Keys: ← → step, Shift+← → skip calls, Home, End, W goes to the failure. A line's number goes to its next run, and a value to the step that set it.",
    ko: "키: ← → 한 단계, Shift+← → 함수 호출 건너뛰기, Home, End, W 틀린 곳. 줄 번호를 누르면 그 줄의 다음 실행으로, 값을 누르면 그 값을 넣은 단계로 갑니다.",
  },
  justRan: { en: "The marked line has just run.", ko: "표시된 줄을 막 실행한 상태입니다." },
  held: { en: "true", ko: "참" },
  didNotHold: { en: "false", ko: "거짓" },
  returns: { en: "returns", ko: "반환값" },
  globals: { en: "Global variables", ko: "전역 변수" },
  calls: { en: "more calls", ko: "개의 호출 생략" },
  output: { en: "Output so far", ko: "지금까지의 출력" },
  setAt: { en: "Go to the step that set this", ko: "이 값을 넣은 단계로 이동" },
  hot: { en: "The shaded lines take the time.", ko: "색칠한 줄에서 시간이 듭니다." },
};

/** @returns {Lang} */
export function language() {
  return document.documentElement.lang === "ko" ? "ko" : "en";
}

/** @param {Words} words */
export function say(words) {
  return words[language()];
}
