// Kept work: the warning that it is not stored, and Recently deleted.

/** @import { Counted } from "./grammar.js" */

export const en = {
  cannotSave: "This page can't save: the browser's storage is full or blocked.",
  saveAll: "Save all to a file",
  /** @type {Counted} */
  keptFor: (days) => `My boards keeps it under Recently deleted for ${days} days.`,
  restore: "Restore",
  restored: "Restored.",
};

/** @type {typeof en} */
export const ko = {
  cannotSave: "브라우저 저장 공간이 가득 찼거나 차단되어 저장할 수 없습니다.",
  saveAll: "모두 파일로 저장",
  keptFor: (days) => `보관함의 ‘최근 삭제한 항목’에 ${days}일 동안 남습니다.`,
  restore: "복원",
  restored: "복원했습니다.",
};
