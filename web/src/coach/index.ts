export { CoachLine, HintButton, ReviewLink } from "./components";
export { t as coachTexts } from "./texts";
export type { CoachRequest } from "./useCoach";
export { useCoach, useCoachAnswer } from "./useCoach";
