// The Share dialog, the captions of pictures, and embeds.

export const en = {
  share: "Share",
  asPuzzle: "Share as a puzzle, with the answer hidden",
  link: "Link",
  copyLink: "Copy link",
  longLink: "This link is too long for some chat apps. Send a file instead.",
  localLink:
    "This address works only on your own computer or network, so the link is of no use to a friend. Send a saved page instead.",
  savePage: "Save as a page",
  savePageHelp: "A saved page is one HTML file that opens anywhere, even offline.",
  file: "Board file",

  picture: "Picture",
  png: "Picture (PNG)",
  gif: "Animation (GIF)",
  savePicture: "Save",
  copyPicture: "Copy picture",
  longPress: "You can also long-press or right-click the picture.",
  /** @type {(shown: number, all: number) => string} */
  gifCut: (shown, all) => `The animation shows the first ${shown} of ${all} steps.`,
  /** @type {(step: number, all: number) => string} */
  stepOf: (step, all) => `Step ${step} of ${all}`,
  challenge: "How few moves can you do it in?",

  embed: "Embed",
  embedHelp: "Paste this into your post's HTML",
  embedsRemoved:
    "Some blogs, velog among them, remove embeds when a post is published. There, use the GIF and the link.",
  localEmbed: "Your readers cannot reach this address. Put a saved page online, and embed from there.",
  tapToPlay: "Tap or click the board to play.",
  fullPage: "Full page",
  noNewTab: "This frame may not open a new tab. Paste this link into one",
  openHere: "Open it in this frame",

  text: "Text",
  format: "Format",
  plainRows: "Plain rows",
  moveList: "Moves",
  unproved: "This route is not proved to be the shortest.",
  rowsCannotHold: "Rows and code literals can't hold walls, helpers or rules. JSON, links and files can.",
  copy: "Copy",
};

/** @type {typeof en} */
export const ko = {
  share: "공유",
  asPuzzle: "답을 숨기고 퍼즐로 공유",
  link: "링크",
  copyLink: "링크 복사",
  longLink: "링크가 길어 메신저에서 잘릴 수 있습니다. 파일로 보내세요.",
  localLink: "이 주소는 내 컴퓨터나 네트워크에서만 열려서 친구는 링크를 쓸 수 없습니다. 페이지로 저장해서 보내세요.",
  savePage: "페이지로 저장",
  savePageHelp: "저장한 페이지는 HTML 파일 하나이고, 인터넷 없이 어디서나 열립니다.",
  file: "게임판 파일",

  picture: "그림",
  png: "그림 (PNG)",
  gif: "애니메이션 (GIF)",
  savePicture: "저장",
  copyPicture: "그림 복사",
  longPress: "그림을 길게 누르거나 오른쪽 클릭해도 됩니다.",
  gifCut: (shown, all) => `애니메이션에는 ${all}단계 중 처음 ${shown}단계만 담깁니다.`,
  stepOf: (step, all) => `${step} / ${all}단계`,
  challenge: "최소 몇 번 만에 도착할까요?",

  embed: "퍼가기",
  embedHelp: "글의 HTML에 붙여 넣으세요",
  embedsRemoved: "velog 등 일부 블로그는 글을 올릴 때 퍼간 내용을 지웁니다. 그런 곳에는 GIF와 링크를 쓰세요.",
  localEmbed: "독자는 이 주소를 열 수 없습니다. 저장한 페이지를 인터넷에 올리고 거기서 퍼가세요.",
  tapToPlay: "게임판을 누르면 시작합니다.",
  fullPage: "크게 보기",
  noNewTab: "여기서는 새 탭을 열 수 없습니다. 이 링크를 새 탭에 붙여 넣으세요",
  openHere: "이 자리에서 열기",

  text: "텍스트",
  format: "형식",
  plainRows: "일반 텍스트",
  moveList: "이동 순서",
  unproved: "이 경로가 최단이라고 증명되지는 않았습니다.",
  rowsCannotHold: "줄이나 코드에는 벽, 도우미, 규칙을 담을 수 없습니다. JSON, 링크, 파일에는 담깁니다.",
  copy: "복사",
};
