export { useSpeech } from "./useSpeech";
