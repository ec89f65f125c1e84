// The words of the search by movement, in both languages.
import { language } from "../language.js";

/** @typedef {import("./english.js").Phrase} Phrase */

const english = {
  title: "Find this elsewhere",
  help: "Pause on a pose, or mark a phrase under the timeline. Tempo and facing do not matter.",
  mark: "Drag here to mark a phrase",
  ends: ["Start of the phrase", "End of the phrase"],
  unmark: "Unmark the phrase",
  findPose: "Find this pose",
  findPhrase: "Find this phrase",
  stop: "Close the matches",
  part: "Part of the body",
  parts: { body: "Whole body", upper_body: "Upper body", arms: "Arms", hands: "Hands", legs: "Legs" },
  eitherSide: "Mirrored too",
  searching: "Searching",
  thisPose: "This pose",
  thisPhrase: "This phrase",
  verdicts: ["very close", "close", "loose", "nothing like it"],
  mirrored: "mirrored",
  copyOf: /** @type {Phrase} */ (name) => `copy of ${name}`,
  found: "The closest come first. Choose one to compare the two.",
  foundNothingClose: "Nothing here is close to it. These are the least far.",
  foundNothing: "There is nothing else here that is long enough to match it.",
  cutShort: /** @type {Phrase} */ (span) => `The phrase is very long, so only ${span} was looked for.`,
  /** @type {(searched: string, all: string) => string} */
  partly: (searched, all) => `Only ${searched} of the ${all} clips were searched, since each must be downloaded.`,
  searchAll: "Search them all",
  failed: "The search could not be loaded.",
  back: "Back to the matches",
  by: "Moves most like, by",
  byHelp: "By this part alone, from start to end. 100% is this dance's usual distance to the others.",
  bySpans: "Compared by",
  tempo: "Tempo",
  sameTempo: "about the same",
  /** @type {(ratio: string, isLonger: boolean) => string} */
  takes: (ratio, isLonger) => `The second is ${ratio} times as ${isLonger ? "slow" : "fast"}.`,
  wholeDances: "Compare the whole dances",
  onCommonBody: "on the common body, which has a scale of its own",
  acrossRigs:
    "Only one of these two guests is on the collection's rig, so they have no distance, and play at an even pace.",
};

/** @type {typeof english} */
const thai = {
  title: "ค้นหาท่านี้ในที่อื่น",
  help: "หยุดที่ท่านิ่ง หรือเลือกช่วงใต้แถบเวลา ความเร็วและทิศที่หันไม่มีผล",
  mark: "ลากตรงนี้เพื่อเลือกช่วง",
  ends: ["จุดเริ่มของช่วง", "จุดจบของช่วง"],
  unmark: "ยกเลิกช่วงที่เลือก",
  findPose: "ค้นหาท่านี้",
  findPhrase: "ค้นหาช่วงนี้",
  stop: "ปิดผลการค้นหา",
  part: "ส่วนของร่างกาย",
  parts: { body: "ทั้งตัว", upper_body: "ท่อนบน", arms: "แขน", hands: "มือ", legs: "ขา" },
  eitherSide: "รวมท่ากลับข้าง",
  searching: "กำลังค้นหา",
  thisPose: "ท่านี้",
  thisPhrase: "ช่วงนี้",
  verdicts: ["ใกล้มาก", "ใกล้", "คล้ายอยู่บ้าง", "ไม่คล้าย"],
  mirrored: "กลับข้าง",
  copyOf: (name) => `สำเนาของ ${name}`,
  found: "เรียงจากใกล้ที่สุด เลือกหนึ่งรายการเพื่อเปรียบเทียบ",
  foundNothingClose: "ไม่พบท่าที่ใกล้เคียง รายการเหล่านี้ห่างน้อยที่สุด",
  foundNothing: "ไม่มีช่วงอื่นที่ยาวพอจะเทียบได้",
  cutShort: (span) => `ช่วงนี้ยาวมาก จึงค้นหาเฉพาะ ${span}`,
  partly: (searched, all) => `ค้นหาเพียง ${searched} จาก ${all} คลิป เพราะต้องดาวน์โหลดทุกคลิป`,
  searchAll: "ค้นหาทั้งหมด",
  failed: "โหลดการค้นหาไม่สำเร็จ",
  back: "กลับไปที่ผลการค้นหา",
  by: "ท่าที่คล้ายที่สุด ตามส่วนของร่างกาย",
  byHelp: "เทียบเฉพาะส่วนนี้ตั้งแต่ต้นจนจบ 100% คือระยะปกติจากท่านี้ถึงท่าอื่น",
  bySpans: "ส่วนที่เทียบ",
  tempo: "ความเร็ว",
  sameTempo: "พอ ๆ กัน",
  takes: (ratio, isLonger) => `ช่วงที่สอง${isLonger ? "ช้า" : "เร็ว"}กว่า ${ratio} เท่า`,
  wholeDances: "เทียบทั้งท่ารำ",
  onCommonBody: "วัดบนโครงร่างกลาง ซึ่งมีมาตราส่วนของตนเอง",
  acrossRigs: "คลิปรับเชิญสองคลิปนี้ใช้โครงร่างต่างกัน จึงไม่มีค่าระยะ และเล่นด้วยจังหวะสม่ำเสมอ",
};

export const finderWords = language === "th" ? thai : english;
