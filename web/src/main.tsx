import { render } from "preact";
// First, so that a component's own styles come after the shared ones and win.
import "./styles/index.css";
import { App } from "./app";

render(<App />, document.getElementById("app") as HTMLElement);
