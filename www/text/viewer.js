// Zooming, and the playback controls.

export const en = {
  pan: "Move the view",
  fit: "Fit the board",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  start: "Play the animation",
  pause: "Pause",
  stepBack: "Step back",
  stepForward: "Step forward",
  position: "Position",
  speed: "Speed",
  panHint: "Drag the view, or tap to centre it.",
};

/** @type {typeof en} */
export const ko = {
  pan: "화면 옮기기",
  fit: "화면에 맞추기",
  zoomIn: "확대",
  zoomOut: "축소",
  start: "재생",
  pause: "일시 정지",
  stepBack: "한 단계 뒤로",
  stepForward: "한 단계 앞으로",
  position: "재생 위치",
  speed: "속도",
  panHint: "끌어서 옮기거나, 눌러서 가운데로 가져오세요.",
};
