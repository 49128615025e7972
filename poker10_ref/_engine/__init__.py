"""The checked door to the rules: types, opaque states, reasons for refusals, and dealing."""
