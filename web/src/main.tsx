import { render } from "preact";

render(<h1>Ninefold</h1>, document.body);
