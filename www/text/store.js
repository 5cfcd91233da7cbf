// Kept work: its cards, the warning that it is not stored, and where it goes when it is deleted.

/** @import { Counted } from "./grammar.js" */

export const en = {
  puzzle: "Puzzle",
  damaged: "Damaged",
  /** @type {Counted} */
  showMore: (left) => `Show more (${left} left)`,
  cannotSave: "This page can't save: the browser's storage is full or blocked.",
  saveAll: "Save all to a file",
  /** @type {Counted} */
  keptFor: (days) => `My boards keeps it under Recently deleted for ${days} days.`,
  restore: "Restore",
  restored: "Restored.",
};

/** @type {typeof en} */
export const ko = {
  puzzle: "퍼즐",
  damaged: "손상됨",
  showMore: (left) => `더 보기 (${left}개 남음)`,
  cannotSave: "브라우저 저장 공간이 가득 찼거나 차단되어 저장할 수 없습니다.",
  saveAll: "모두 파일로 저장",
  keptFor: (days) => `보관함의 ‘최근 삭제한 항목’에 ${days}일 동안 남습니다.`,
  restore: "복원",
  restored: "복원했습니다.",
};
