//! The language server. The only stage that knows the protocol's types.
