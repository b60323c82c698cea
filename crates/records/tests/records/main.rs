mod samples;
mod storing;
mod tree;
