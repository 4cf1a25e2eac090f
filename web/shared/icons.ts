/** Line drawings, as SVG paths in a square of side 24. Code uses `icon("close")`, and HTML `<!-- icon close -->`. */
export const ICONS = {
  logo: "M21 9V3H3v18h18v-6H9V9h6",
  close: "M7 7l10 10M17 7L7 17",
  north: "M6 15l6-6 6 6",
  east: "M9 6l6 6-6 6",
  south: "M6 9l6 6 6-6",
  west: "M15 6l-6 6 6 6",
  first: "M7 6v12M17 6l-6 6 6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  play: "M8 6v12l10-6z",
  pause: "M8 6h1v12H8zM15 6h1v12h-1z",
  stop: "M7 7h10v10H7z",
  tick: "M5 13l4 4L19 7",
  stairs: "M4 18h5v-6h6V6h5",
  undo: "M9 5l-4 4 4 4M5 9h9a5 5 0 010 10h-3",
  redo: "M15 5l4 4-4 4M19 9h-9a5 5 0 000 10h3",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
};

export type IconName = keyof typeof ICONS;
