// The header, Help, and what the page says when it cannot start.

/** @import { Named } from "./grammar.js" */

export const en = {
  title: "Ricochet Playground",
  menu: "Language, theme and help",
  language: "Language",
  theme: "Theme",
  themes: { system: "Auto", light: "Light", dark: "Dark" },
  help: "Help and shortcuts",
  new: "New",
  share: "Share",
  /** @type {Named} */
  loadFailed: (cause) =>
    `The solver could not load. It needs WebAssembly with SIMD, in a browser from 2023 or later. (${cause})`,
  noWasm: "WebAssembly is missing or switched off",
  answer: "Answer",
  views: "Views",
  helpKey: "The ? key opens this from anywhere",
  shortcuts: [
    ["Arrows", "Move the cursor; ten cells with Ctrl. In Play, slide"],
    ["Space, Enter", "Use the tool"],
    ["Shift + arrows", "Draw a stroke, or drag a piece. With Wall, a wall on that side"],
    ["D, R, G, H", "Put an obstacle, the robot, the goal or a helper"],
    ["Delete", "Erase"],
    ["Ctrl + Z, Ctrl + Y", "Undo, redo (anywhere)"],
    ["Ctrl + V", "Import a board (anywhere)"],
    ["P", "Play or pause"],
    [", .", "Step back, step forward"],
    ["Home, End", "Jump to the start, the end"],
    ["+ − 0", "Zoom in, zoom out, fit. Or use the wheel, or two fingers"],
    ["1–5, H, Backspace, Home", "In Play: pick a robot, hint, take back, restart"],
  ],
  open: "Open",
  problem: "Programmers 169199 · 리코쳇 로봇",
  rulesOfPlay:
    "This is problem 169199 on Programmers, “리코쳇 로봇”. The robot R slides until an obstacle or the edge stops it. The answer is the fewest slides after which it rests on G, or -1.",
  touchTitle: "Touch and mouse",
  gestures: [
    ["Tap or drag", "Draw obstacles. Start on an obstacle to erase"],
    ["Drag R or G", "Move it. Esc or a second finger cancels any drag"],
    ["Two fingers, or the wheel", "Zoom and move the view"],
    ["Swipe", "In Play, slide the robot"],
  ],
  keysTitle: "Keys, while the board has focus",
};

/** @type {typeof en} */
export const ko = {
  title: "리코쳇 로봇 놀이터",
  menu: "언어, 테마, 도움말",
  language: "언어",
  theme: "테마",
  themes: { system: "자동", light: "밝게", dark: "어둡게" },
  help: "도움말과 단축키",
  new: "만들기",
  share: "공유",
  loadFailed: (cause) =>
    `풀이 엔진을 불러오지 못했습니다. WebAssembly SIMD를 지원하는 2023년 이후의 브라우저가 필요합니다. (${cause})`,
  noWasm: "WebAssembly가 없거나 꺼져 있음",
  answer: "답",
  views: "보기",
  helpKey: "어디서나 ? 키로 이 창 열기",
  shortcuts: [
    ["방향키", "커서 옮기기 (Ctrl과 함께 열 칸). 직접 풀기에서는 이동"],
    ["Space, Enter", "도구 쓰기"],
    ["Shift + 방향키", "이어 그리기, 말 끌기. 벽 도구에서는 그쪽에 벽"],
    ["D, R, G, H", "장애물, 로봇, 목표 지점, 도우미 놓기"],
    ["Delete", "지우기"],
    ["Ctrl + Z, Ctrl + Y", "실행 취소, 다시 실행 (어디서나)"],
    ["Ctrl + V", "게임판 가져오기 (어디서나)"],
    ["P", "재생, 일시 정지"],
    [", .", "한 단계 뒤로, 앞으로"],
    ["Home, End", "처음으로, 끝으로"],
    ["+ − 0", "확대, 축소, 맞추기. 휠이나 두 손가락으로도 됩니다"],
    ["1–5, H, Backspace, Home", "직접 풀기: 로봇 고르기, 힌트, 무르기, 처음부터"],
  ],
  open: "열기",
  problem: "프로그래머스 169199 · 리코쳇 로봇",
  rulesOfPlay:
    "프로그래머스 169199번 문제 “리코쳇 로봇”입니다. 로봇(R)은 장애물이나 가장자리에 부딪힐 때까지 미끄러집니다. 답은 목표 지점(G)에 멈추는 최소 이동 횟수이고, 멈출 수 없으면 -1입니다.",
  touchTitle: "터치와 마우스",
  gestures: [
    ["누르기, 끌기", "장애물 그리기. 장애물에서 시작하면 지우기"],
    ["R, G 끌기", "옮기기. Esc나 다른 손가락으로 끌기를 취소합니다"],
    ["두 손가락, 휠", "확대하고 화면 옮기기"],
    ["밀기", "직접 풀기에서 로봇 움직이기"],
  ],
  keysTitle: "게임판에 초점이 있을 때의 단축키",
};
