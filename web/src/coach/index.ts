export { CoachLine, HintButton } from "./components";
export { t as coachTexts } from "./texts";
export type { CoachRequest } from "./useCoach";
export { useCoach, useCoachAnswer } from "./useCoach";
