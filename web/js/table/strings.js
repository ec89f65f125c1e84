// The table's own words, which load with it.
import { language } from "../language.js";

const number = (/** @type {number} */ value) => value.toLocaleString("en");

export const english = {
  /** @type {(shown: number, all: number) => string} */
  tally: (shown, all) => `${shown < all ? `${number(shown)} of ` : ""}${number(all)} ${all === 1 ? "clip" : "clips"}`,
  caption: "The clips. A heading sorts by its column, and a name opens that clip's card.",
  clip: "Clip",
  otherNames: "Other names",
  audit: "Audit",
  verified: "Verified",
  otherRig: "Guest on another skeleton; its distance has another scale",
  speed: "Speed (torsos/s)",
  energyIn: (/** @type {string} */ region) => `Energy, ${region} (%)`,
  list: "Clips to list",
  everyClip: "All clips",
  disputed: (/** @type {string} */ column) => `Neighbours disagree: ${column}`,
  instead: "Neighbours say",
  against: "Disagreeing",
  /** @type {(some: number, all: number) => string} */
  outOf: (some, all) => `${some} of ${all}`,
  empty: "No clip passes the filters.",
  noDisputes: "Here no clip's neighbours mostly carry another label.",
  lasso: "Lasso",
  dropLasso: "Clear the lasso",
  drawLoop: "Draw a loop around some dancers.",
  frameByKeys: "Move the map with the arrow keys, and zoom with + and −. Enter takes those in the frame.",
  caughtNone: "Nobody was inside. Try again.",
  save: "Save as CSV",
  close: "Close the table",
  previous: "Previous rows",
  next: "Next rows",
  page: "Page",
  /** @type {(first: number, last: number) => string} */
  rows: (first, last) => `${number(first)}–${number(last)}`,
};

/** @type {typeof english} */
export const thai = {
  tally: (shown, all) => `${shown < all ? `${number(shown)} จาก ` : ""}${number(all)} คลิป`,
  caption: "รายการคลิป กดหัวคอลัมน์เพื่อเรียงลำดับ และกดชื่อเพื่อเปิดการ์ดของคลิปนั้น",
  clip: "คลิป",
  otherNames: "ชื่ออื่น",
  audit: "ผลตรวจสอบ",
  verified: "ยืนยันแล้ว",
  otherRig: "คลิปรับเชิญที่ใช้โครงกระดูกอีกแบบ ระยะจึงเป็นคนละมาตรา",
  speed: "ความเร็ว (ช่วงลำตัว/วินาที)",
  energyIn: (region) => `พลังงาน ${region} (%)`,
  list: "คลิปที่จะแสดง",
  everyClip: "ทุกคลิป",
  disputed: (column) => `ต่างจากคลิปใกล้เคียง: ${column}`,
  instead: "ป้ายของคลิปใกล้เคียง",
  against: "จำนวนที่ต่าง",
  outOf: (some, all) => `${some} จาก ${all}`,
  empty: "ไม่มีคลิปที่ตรงกับตัวกรอง",
  noDisputes: "ไม่มีคลิปใดที่มีป้ายกำกับต่างจากคลิปใกล้เคียงส่วนใหญ่",
  lasso: "วงเลือก",
  dropLasso: "ล้างวงเลือก",
  drawLoop: "ลากเส้นล้อมรอบผู้รำที่ต้องการ",
  frameByKeys: "เลื่อนแผนที่ด้วยปุ่มลูกศร ซูมด้วย + และ − แล้วกด Enter เพื่อเลือกผู้รำในกรอบ",
  caughtNone: "ไม่มีผู้รำในวง โปรดลองอีกครั้ง",
  save: "บันทึกเป็น CSV",
  close: "ปิดตาราง",
  previous: "แถวก่อนหน้า",
  next: "แถวถัดไป",
  page: "หน้า",
  rows: english.rows,
};

export const tableWords = language === "th" ? thai : english;
