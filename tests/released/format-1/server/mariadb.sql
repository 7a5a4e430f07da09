/*M!999999\- enable the sandbox mode */ 

/*!40101 SET @OLD_CHARACTER_SET_CLIENT=@@CHARACTER_SET_CLIENT */;
/*!40101 SET @OLD_CHARACTER_SET_RESULTS=@@CHARACTER_SET_RESULTS */;
/*!40101 SET @OLD_COLLATION_CONNECTION=@@COLLATION_CONNECTION */;
/*!40101 SET NAMES utf8mb4 */;
/*!40103 SET @OLD_TIME_ZONE=@@TIME_ZONE */;
/*!40103 SET TIME_ZONE='+00:00' */;
/*!40014 SET @OLD_UNIQUE_CHECKS=@@UNIQUE_CHECKS, UNIQUE_CHECKS=0 */;
/*!40014 SET @OLD_FOREIGN_KEY_CHECKS=@@FOREIGN_KEY_CHECKS, FOREIGN_KEY_CHECKS=0 */;
/*!40101 SET @OLD_SQL_MODE=@@SQL_MODE, SQL_MODE='NO_AUTO_VALUE_ON_ZERO' */;
/*!40111 SET @OLD_SQL_NOTES=@@SQL_NOTES, SQL_NOTES=0 */;
DROP TABLE IF EXISTS `kansosen_attachments`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `kansosen_attachments` (
  `id` varbinary(255) NOT NULL,
  `kind` varbinary(255) NOT NULL,
  `version` int(10) unsigned NOT NULL,
  `sort_order` bigint(20) NOT NULL,
  `data` mediumblob NOT NULL,
  PRIMARY KEY (`id`,`kind`),
  KEY `by_kind` (`kind`,`sort_order`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci ROW_FORMAT=DYNAMIC;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `kansosen_attachments` WRITE;
/*!40000 ALTER TABLE `kansosen_attachments` DISABLE KEYS */;
/*!40000 ALTER TABLE `kansosen_attachments` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `kansosen_results`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `kansosen_results` (
  `number` bigint(20) NOT NULL AUTO_INCREMENT,
  `id` varbinary(255) NOT NULL,
  `game` varbinary(255) NOT NULL,
  `variant` varbinary(255) NOT NULL,
  `ai` varbinary(255) NOT NULL,
  `ai_version` varbinary(255) NOT NULL,
  `level` int(10) unsigned NOT NULL,
  `mode` int(11) NOT NULL,
  `seat` int(11) NOT NULL,
  `verdict` int(11) NOT NULL,
  `help` int(10) unsigned NOT NULL,
  `finished_at` bigint(20) NOT NULL,
  `record` mediumblob NOT NULL,
  PRIMARY KEY (`number`),
  UNIQUE KEY `id` (`id`),
  KEY `by_time` (`finished_at`,`id`),
  KEY `by_game` (`game`,`finished_at`,`id`)
) ENGINE=InnoDB AUTO_INCREMENT=7 DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci ROW_FORMAT=DYNAMIC;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `kansosen_results` WRITE;
/*!40000 ALTER TABLE `kansosen_results` DISABLE KEYS */;
INSERT INTO `kansosen_results` VALUES (1,'00000000-0000-4000-8000-000000000001','othello','','othello-engine','0.1.0',3,1,0,1,0,1717243200207,'{\"format\":\"kansosen-shared-result\",\"version\":1,\"id\":\"00000000-0000-4000-8000-000000000001\",\"game\":\"othello\",\"rules_version\":1,\"options\":{},\"start\":\"---------------------------OX------XO--------------------------- X\",\"moves\":[\"f5\",\"f6\",\"d3\",\"e3\",\"f3\",\"g5\",\"h5\",\"f4\",\"f7\"],\"seat\":0,\"ai\":\"othello-engine\",\"ai_version\":\"0.1.0\",\"level\":3,\"resigned\":false}');
INSERT INTO `kansosen_results` VALUES (2,'00000000-0000-4000-8000-000000000002','othello','','othello-engine','',3,1,1,3,0,1717243200218,'{\"format\":\"kansosen-shared-result\",\"version\":1,\"id\":\"00000000-0000-4000-8000-000000000002\",\"game\":\"othello\",\"rules_version\":1,\"options\":{},\"start\":\"---------------------------OX------XO--------------------------- X\",\"moves\":[\"f5\",\"f6\",\"d3\",\"e3\",\"f3\",\"g5\",\"h5\",\"f4\",\"f7\"],\"seat\":1,\"ai\":\"othello-engine\",\"ai_version\":\"\",\"level\":3,\"resigned\":false}');
INSERT INTO `kansosen_results` VALUES (3,'00000000-0000-4000-8000-000000000003','othello','','感想戦 \'x\'','',7,1,0,3,0,1717243200233,'{\"format\":\"kansosen-shared-result\",\"version\":1,\"id\":\"00000000-0000-4000-8000-000000000003\",\"game\":\"othello\",\"rules_version\":1,\"options\":{},\"start\":\"---------------------------OX------XO--------------------------- X\",\"moves\":[\"f5\",\"d6\"],\"seat\":0,\"ai\":\"感想戦 \'x\'\",\"ai_version\":\"\",\"level\":7,\"resigned\":true}');
INSERT INTO `kansosen_results` VALUES (4,'00000000-0000-4000-8000-000000000004','weighted-tictactoe','','alphabeta','',2,1,0,1,0,1717243200248,'{\"format\":\"kansosen-shared-result\",\"version\":1,\"id\":\"00000000-0000-4000-8000-000000000004\",\"game\":\"weighted-tictactoe\",\"rules_version\":1,\"options\":{},\"start\":\"1 2 3 4 5 6 7 8 9\",\"moves\":[\"a1\",\"a2\",\"b1\",\"b2\",\"c1\"],\"seat\":0,\"ai\":\"alphabeta\",\"ai_version\":\"\",\"level\":2,\"resigned\":false}');
INSERT INTO `kansosen_results` VALUES (5,'00000000-0000-4000-8000-000000000005','breakthrough','size=6','mcts','',1,1,0,3,0,1717243200263,'{\"format\":\"kansosen-shared-result\",\"version\":1,\"id\":\"00000000-0000-4000-8000-000000000005\",\"game\":\"breakthrough\",\"rules_version\":1,\"options\":{\"size\":\"6\"},\"start\":\"OOOOOO/OOOOOO/------/------/XXXXXX/XXXXXX X\",\"moves\":[],\"seat\":0,\"ai\":\"mcts\",\"ai_version\":\"\",\"level\":1,\"resigned\":true}');
INSERT INTO `kansosen_results` VALUES (6,'00000000-0000-4000-8000-000000000006','connect-four','','random','',1,1,1,2,0,1717243200278,'{\"format\":\"kansosen-shared-result\",\"version\":1,\"id\":\"00000000-0000-4000-8000-000000000006\",\"game\":\"connect-four\",\"rules_version\":1,\"options\":{},\"start\":\"-------/-------/-------/-------/-------/-------\",\"moves\":[\"e\",\"f\",\"f\",\"d\",\"f\",\"f\",\"d\",\"e\",\"a\",\"b\",\"a\",\"f\",\"d\",\"g\",\"d\",\"d\",\"d\",\"e\",\"e\",\"b\",\"c\",\"a\",\"c\",\"f\",\"g\",\"c\",\"a\",\"c\",\"b\",\"g\",\"b\",\"b\",\"c\",\"e\",\"a\",\"e\",\"a\",\"c\",\"b\",\"g\",\"g\",\"g\"],\"seat\":1,\"ai\":\"random\",\"ai_version\":\"\",\"level\":1,\"resigned\":false}');
/*!40000 ALTER TABLE `kansosen_results` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `kansosen_schema`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `kansosen_schema` (
  `version` int(11) NOT NULL,
  PRIMARY KEY (`version`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `kansosen_schema` WRITE;
/*!40000 ALTER TABLE `kansosen_schema` DISABLE KEYS */;
INSERT INTO `kansosen_schema` VALUES (1);
/*!40000 ALTER TABLE `kansosen_schema` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `kansosen_totals`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `kansosen_totals` (
  `game` varbinary(255) NOT NULL,
  `variant` varbinary(255) NOT NULL,
  `ai` varbinary(255) NOT NULL,
  `level` int(10) unsigned NOT NULL,
  `mode` int(11) NOT NULL,
  `assistance` int(11) NOT NULL,
  `slot` int(11) NOT NULL,
  `games` bigint(20) NOT NULL,
  `wins` bigint(20) NOT NULL,
  `draws` bigint(20) NOT NULL,
  `losses` bigint(20) NOT NULL,
  PRIMARY KEY (`game`,`variant`,`ai`,`level`,`mode`,`assistance`,`slot`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci ROW_FORMAT=DYNAMIC;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `kansosen_totals` WRITE;
/*!40000 ALTER TABLE `kansosen_totals` DISABLE KEYS */;
INSERT INTO `kansosen_totals` VALUES ('breakthrough','size=6','mcts',1,1,1,7,1,0,0,1);
INSERT INTO `kansosen_totals` VALUES ('connect-four','','random',1,1,1,7,1,0,1,0);
INSERT INTO `kansosen_totals` VALUES ('othello','','othello-engine',3,1,1,7,2,1,0,1);
INSERT INTO `kansosen_totals` VALUES ('othello','','感想戦 \'x\'',7,1,1,7,1,0,0,1);
INSERT INTO `kansosen_totals` VALUES ('weighted-tictactoe','','alphabeta',2,1,1,7,1,1,0,0);
/*!40000 ALTER TABLE `kansosen_totals` ENABLE KEYS */;
UNLOCK TABLES;
/*!40103 SET TIME_ZONE=@OLD_TIME_ZONE */;

/*!40101 SET SQL_MODE=@OLD_SQL_MODE */;
/*!40014 SET FOREIGN_KEY_CHECKS=@OLD_FOREIGN_KEY_CHECKS */;
/*!40014 SET UNIQUE_CHECKS=@OLD_UNIQUE_CHECKS */;
/*!40101 SET CHARACTER_SET_CLIENT=@OLD_CHARACTER_SET_CLIENT */;
/*!40101 SET CHARACTER_SET_RESULTS=@OLD_CHARACTER_SET_RESULTS */;
/*!40101 SET COLLATION_CONNECTION=@OLD_COLLATION_CONNECTION */;
/*!40111 SET SQL_NOTES=@OLD_SQL_NOTES */;

