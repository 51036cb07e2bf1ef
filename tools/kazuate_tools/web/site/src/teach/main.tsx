import { mount } from "../common/shell";
import "./teach.css";

mount(() => <main />);
