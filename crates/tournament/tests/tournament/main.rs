mod arena;
mod evening;
mod hosting;
mod random;
mod swiss;
