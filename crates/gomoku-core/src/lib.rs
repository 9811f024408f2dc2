//! The rules of gomoku and renju.
