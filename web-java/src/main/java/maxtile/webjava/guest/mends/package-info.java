/**
 * Methods that take the place of TeaVM's where those differ from a JVM's. The class OfX mends java.util.X, and its
 * fields and abstract methods only stand for the ones that are there.
 */
@NullMarked
package maxtile.webjava.guest.mends;

import org.jspecify.annotations.NullMarked;
