import { mount } from "../common/shell";
import "./make.css";

mount(() => <main />);
