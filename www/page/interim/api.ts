export * from "../../api/index";
