// My boards.

/** @import { Counted, Named } from "../../text/grammar.js" */
import { some } from "../../text/grammar.js";

export const en = {
  boardName: "Name for this board",
  keep: "Save",
  /** @type {Named} */
  keptAs: (name) => `Saved in this browser as “${name}”.`,
  find: "Find a board by name",
  recent: "Recent work",
  noDrafts: "Boards that you edit appear here.",
  copies: "Pasted and generated",
  copiesHelp: "When storage is full, the oldest of these make room. Name one to keep it.",
  damagedBoard: "This saved board is damaged, so it can't be opened.",
  remove: "Delete",
  rename: "Rename",
  update: "Replace with the board on screen",
  newName: "New name",
  /** @type {Named} */
  removed: (name) => `Deleted “${name}”.`,
  /** @type {Named} */
  replaced: (name) => `Replaced the old “${name}”.`,
  /** @type {Named} */
  alreadyHolds: (name) => `“${name}” holds the board on screen already.`,
  /** @type {Named} */
  renamed: (name) => `Renamed to “${name}”.`,

  /** @type {Counted} */
  recentlyDeleted: (count) => `Recently deleted (${count})`,
  /** @type {Counted} */
  deletedHelp: (days) => `What you delete or replace stays here for ${days} days. Press one to restore it.`,
  kinds: {
    board: "Board",
    draft: "Board",
    solution: "Code",
    set: "Set",
    puzzle: "Puzzle of this set",
    progress: "Progress in this set",
  },
  forget: "Delete for good",
  forgetAll: "Delete all for good",
  areYouSure: "Really delete?",
  forgotten: "Deleted for good.",

  saveAllHelp:
    "Browsers may clear what a site has stored; Safari does after a week without a visit. Import the file to restore your boards, sets, progress and code.",
  /** @param {{ boards: number, sets: number, solutions: number, present: number }} counts */
  backupRestored({ boards, sets, solutions, present }) {
    const parts = [some(boards, "board"), sets > 0 && some(sets, "set"), solutions > 0 && some(solutions, "solution")];
    const here = present > 0 ? ` ${present} ${present === 1 ? "was" : "were"} already here.` : "";
    return `Restored ${new Intl.ListFormat("en-GB").format(parts.flatMap((part) => part || []))}.${here}`;
  },
  damagedBackup: "That file of boards is cut short or altered, so nothing was restored.",
};

/** @type {typeof en} */
export const ko = {
  boardName: "이 게임판의 이름",
  keep: "저장",
  keptAs: (name) => `이 브라우저에 저장했습니다: “${name}”`,
  find: "이름으로 게임판 찾기",
  recent: "최근 작업",
  noDrafts: "편집한 게임판이 여기에 남습니다.",
  copies: "붙여 넣거나 생성한 게임판",
  copiesHelp: "저장 공간이 가득 차면 오래된 것부터 지워집니다. 이름을 붙이면 계속 남습니다.",
  damagedBoard: "저장된 게임판이 손상되어 열 수 없습니다.",
  remove: "삭제",
  rename: "이름 바꾸기",
  update: "화면의 게임판으로 바꾸기",
  newName: "새 이름",
  removed: (name) => `삭제했습니다: “${name}”.`,
  replaced: (name) => `“${name}”의 이전 게임판을 바꿨습니다.`,
  alreadyHolds: (name) => `이미 화면의 게임판과 같습니다: “${name}”`,
  renamed: (name) => `이름을 바꿨습니다: “${name}”`,

  recentlyDeleted: (count) => `최근 삭제한 항목 (${count})`,
  deletedHelp: (days) => `삭제하거나 바꾼 것은 여기에 ${days}일 동안 남습니다. 누르면 복원됩니다.`,
  kinds: {
    board: "게임판",
    draft: "게임판",
    solution: "코드",
    set: "모음",
    puzzle: "이 모음의 퍼즐",
    progress: "이 모음의 진행 기록",
  },
  forget: "영구 삭제",
  forgetAll: "모두 영구 삭제",
  areYouSure: "정말 삭제할까요?",
  forgotten: "영구 삭제했습니다.",

  saveAllHelp:
    "브라우저는 사이트에 저장된 내용을 지울 수 있습니다. Safari는 일주일 동안 방문하지 않으면 지웁니다. 이 파일을 가져오면 게임판, 모음, 진행 기록, 코드가 모두 복원됩니다.",
  backupRestored({ boards, sets, solutions, present }) {
    const parts = [`게임판 ${boards}개`, sets > 0 && `모음 ${sets}개`, solutions > 0 && `코드 ${solutions}개`];
    return `${parts.filter(Boolean).join(", ")}를 복원했습니다.${present > 0 ? ` ${present}개는 이미 있었습니다.` : ""}`;
  },
  damagedBackup: "보관함 파일이 잘렸거나 바뀌어서 아무것도 복원하지 않았습니다.",
};
