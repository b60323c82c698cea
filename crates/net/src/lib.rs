//! Playing someone elsewhere.
